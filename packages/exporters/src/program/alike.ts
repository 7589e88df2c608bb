import { childrenOf, type Expr, headOf, mapChildren } from "./expression.ts";
import { END, Trail } from "./trail.ts";
import type { Field, Type } from "./types.ts";

/** What stands for a part of an expression, or null to look inside it. Asked again, it must answer the same. */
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
    place = place.to(name).to(field.optional).to(field.default).to(field.description);
    place = followType(place, field.type);
  }
  return place.to(END);
}

function follow(from: Place, given: Expr, swap: Swap | null): Place {
  const swapped = swap === null ? null : swap(given);
  const e = swapped ?? given;
  if (e.kind === "literal") return from.to(e.type).to(e.value);
  const inside = swapped ? null : swap;
  let place = followType(from.to(e.kind), e.type);
  if (e.kind === "record") {
    for (let at = 0; at < e.entries.length; at++) {
      const entry = e.entries[at] as [string, Expr];
      place = follow(place.to(entry[0]), entry[1], inside);
    }
  } else if (e.kind === "get" && e.target.kind === "each") {
    place = place.to(e.target.part).to(e.field);
  } else {
    const children = childrenOf(e);
    place = place.to(headOf(e));
    for (let at = 0; at < children.length; at++) place = follow(place, children[at] as Expr, inside);
  }
  return place.to(END);
}

/** Makes one object of the arguments that calls give alike, so that later passes can do their work on it once. */
export class AlikeArguments {
  private readonly known: Place = new Trail();

  /** The argument with `swap` applied to its parts, from the top down. */
  of(name: string, value: Expr, swap: Swap): [string, Expr] {
    const place = follow(this.known.to(name), value, swap);
    place.value ??= [name, rewritten(value, swap)];
    return place.value;
  }
}
