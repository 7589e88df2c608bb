import { isUnknown, type PlanObject, type PlanValue, type Unknown } from "./plan.ts";
import { filler, Hole, type Replayed, stamped, stencilOf, Untraceable } from "./trace.ts";

/** An attribute of a resource that it does not set, or with the address `var`, an input that is not given. */
export function unknownFrom(address: string, attribute: string, secret: boolean): Unknown {
  // An input's name may change with a rename, like an address.
  return { $unknown: { recipe: address === "var" ? "input" : attribute, sources: [[address, attribute]], secret } };
}

/** Every unknown inside a value. */
export function unknownsIn(value: PlanValue | undefined, found: Unknown[] = []): Unknown[] {
  if (typeof value !== "object" || value === null) return found;
  if (isUnknown(value)) found.push(value);
  else if (Array.isArray(value)) for (let at = 0; at < value.length; at++) unknownsIn(value[at], found);
  else for (const key in value) unknownsIn(value[key], found);
  return found;
}

/** Whether `unknownsIn` would find any. */
export function holdsUnknown(value: PlanValue | undefined): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some(holdsUnknown);
  if (isUnknown(value)) return true;
  for (const key in value) if (typeof value[key] === "object" && holdsUnknown(value[key])) return true;
  return false;
}

/** Two 32-bit multiplicative hashes: a recipe only has to tell an edit from none. */
function digest(text: string): string {
  let a = 0x811c9dc5;
  let b = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    a = Math.imul(a ^ code, 0x01000193);
    b = Math.imul((b >>> 15) ^ b ^ code, 0x85ebca6b);
  }
  return `${(a >>> 0).toString(36)}.${(b >>> 0).toString(36)}`;
}

/** A value as JSON, with each unknown as its recipe alone: a rename changes its sources' addresses. */
function outline(value: PlanValue, into: Unknown["$unknown"]): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (isUnknown(value)) {
    if (value instanceof Hole) throw new Untraceable();
    const { recipe, sources, secret } = value.$unknown;
    into.sources = into.sources.concat(sources);
    into.secret ||= secret;
    return `[${JSON.stringify(recipe)}]`;
  }
  let text = "";
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) text += (at > 0 ? "," : "") + outline(value[at] ?? null, into);
    return `[${text}]`;
  }
  for (const key in value)
    text += `${text && ","}${JSON.stringify(key)}:${outline((value as PlanObject)[key] ?? null, into)}`;
  return `{${text}}`;
}

/** The result of an operation on values of which some are unknown. It ends a trace if one is a hole. */
export function unknownResult(operation: string, operands: PlanValue[]): Unknown {
  const $unknown: Unknown["$unknown"] = { recipe: "", sources: [], secret: false };
  $unknown.recipe = digest(operation + outline(operands, $unknown));
  return { $unknown };
}

/** Makes text from its operands, or an unknown if they hold one. */
export type TextOperation = (operands: PlanValue[]) => PlanValue;

function isWord(value: PlanValue | undefined): boolean {
  return typeof value === "string" && /^[\w.:/-]*$/.test(value);
}

/**
 * `unknownResult` for an operation that makes text, which a trace can therefore put off. With `encodes`, it writes
 * its one operand as JSON or YAML, where a word has quotes around it and no other effect.
 */
export function unknownText(name: string, operands: PlanValue[], operation: TextOperation, encodes = false): Unknown {
  const unknowns = unknownsIn(operands);
  const hole = unknowns.find((each) => each instanceof Hole);
  if (!hole) return unknownResult(name, operands);
  const fill = filler(operands) as Replayed<PlanValue[]>;
  const afresh: Replayed<PlanValue> = (values) => operation(fill(values));
  if (!encodes || !unknowns.every((each) => each instanceof Hole)) return hole.trace.record(afresh);
  const stencil = stencilOf(hole.trace, operands[0] ?? null, (document) => String(operation([document])));
  return hole.trace.record((values) =>
    stencil.places.every((place) => isWord(values[place]))
      ? stamped(stencil, values, (word) => `"${word}"`)
      : afresh(values),
  );
}
