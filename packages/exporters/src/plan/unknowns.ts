import { isUnknown, type PlanValue, type Unknown } from "./plan.ts";

/** An attribute of a resource that it does not set, or with the address `var`, an input that is not given. */
export function unknownFrom(address: string, attribute: string, secret: boolean): Unknown {
  // An input's name may change with a rename, like an address.
  return { $unknown: { recipe: address === "var" ? "input" : attribute, sources: [[address, attribute]], secret } };
}

/** Every unknown inside a value. */
export function unknownsIn(value: PlanValue | undefined, found: Unknown[] = []): Unknown[] {
  if (typeof value !== "object" || value === null) return found;
  if (isUnknown(value)) found.push(value);
  else for (const member of Object.values(value)) unknownsIn(member, found);
  return found;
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

/** The result of an operation on values of which some are unknown. */
export function unknownResult(operation: string, operands: PlanValue[]): Unknown {
  const parts = unknownsIn(operands).map(({ $unknown }) => $unknown);
  // Each unknown counts by its recipe alone: a rename changes its sources' addresses.
  const outline = JSON.stringify(operands, (_, value) => (isUnknown(value) ? [value.$unknown.recipe] : value));
  const sources = parts.flatMap((part) => part.sources);
  return { $unknown: { recipe: digest(operation + outline), sources, secret: parts.some((part) => part.secret) } };
}
