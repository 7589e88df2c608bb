import { childrenOf, type Expr, headOf, make, mapChildren } from "./expression.ts";
import { END, Trail } from "./trail.ts";
import type { Field, Type } from "./types.ts";

/**
 * What stands for a part of an argument, or null to look inside it. It is asked about every column, in order, and may
 * be asked again about the same argument.
 */
export type Swap = (part: Expr) => Expr | null;

type Place = Trail<[string, Expr]>;

function rewritten(e: Expr, swap: Swap): Expr {
  return swap(e) ?? mapChildren(e, (child) => rewritten(child, swap));
}

/** Lists and records get a new type each time that they are built, so it is spelled out. Any other matches only itself. */
function followType(from: Place, type: Type): Place {
  const { kind } = type;
  if ((kind !== "list" && kind !== "map" && kind !== "object") || type.late || type.secret || type.nullable) {
    return from.to(type);
  }
  if (kind !== "object") return followType(from.to(kind), type.of);
  if (type.name || type.schema || type.unused) return from.to(type);
  let place = from.to(kind);
  for (const name in type.fields) {
    const field = type.fields[name] as Field;
    if (field.optional || field.default !== undefined || field.description) place = place.to(field);
    place = followType(place.to(name), field.type);
  }
  return place.to(END);
}

function follow(from: Place, e: Expr, swap: Swap | null): Place {
  const swapped = swap === null ? null : swap(e);
  // A reference to a cell is one object.
  if (swapped !== null) return swapped.kind === "get" ? from.to(swapped) : follow(from, swapped, null);
  const { kind } = e;
  if (kind === "literal") return from.to(e.type).to(e.value);
  let place = followType(from.to(kind), e.type);
  if (kind === "record") {
    const { entries } = e;
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] as [string, Expr];
      place = follow(place.to(entry[0]), entry[1], swap);
    }
  } else {
    const children = childrenOf(e);
    place = place.to(headOf(e));
    for (let at = 0; at < children.length; at++) place = follow(place, children[at] as Expr, swap);
  }
  return place.to(END);
}

/** All that a swap could change in an expression, which spares one that many calls share a walk for each. */
interface Survey {
  columns: Expr[];
  text: string;
  known: Place;
}

function surveyed(e: Expr, survey: Survey): Survey {
  if (e.column !== undefined) survey.columns.push(e);
  else if (e.kind === "literal") survey.text += `${e.value}\n`;
  else for (const child of childrenOf(e)) surveyed(child, survey);
  return survey;
}

/** Makes one object of the arguments that calls give alike, so that later passes can do their work on it once. */
export class AlikeArguments {
  private readonly known: Place = new Trail();
  private readonly surveys = new Map<Expr, Survey | null>();
  private readonly cells = new Trail<Expr>();

  /** `each.value.NAME`. */
  cell(name: string, type: Type): Expr {
    const place = this.cells.to(name).to(type);
    if (!place.value) {
      const row = make({ kind: "each", part: "value" }, { kind: "object", fields: { [name]: { type } } });
      place.value = make({ kind: "get", target: row, field: name, single: false }, type);
    }
    return place.value;
  }

  /** The argument with `swap` applied to its parts. `swap` changes only columns, and text that holds `word`. */
  of(name: string, value: Expr, swap: Swap, word: string | null): [string, Expr] {
    const survey = this.surveyOf(value);
    const place =
      survey && (word === null || !survey.text.includes(word))
        ? survey.columns.reduce((from, column) => from.to(swap(column)), survey.known.to(name))
        : null;
    if (place?.value) return place.value;
    const found = follow(this.known.to(name), value, swap);
    found.value ??= [name, rewritten(value, swap)];
    if (place) place.value = found.value;
    return found.value;
  }

  /** Null until a list or record comes for the second time. */
  private surveyOf(value: Expr): Survey | null {
    if (value.kind !== "list" && value.kind !== "record") return null;
    let survey = this.surveys.get(value);
    if (survey === null) survey = surveyed(value, { columns: [], text: "", known: new Trail() });
    this.surveys.set(value, survey ?? null);
    return survey ?? null;
  }
}
