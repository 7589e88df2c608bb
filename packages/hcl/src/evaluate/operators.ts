import { flag, identity, mapping, mismatch, number, text, whole } from "../values/access.ts";
import { named, plain } from "../values/hidden.ts";
import { Fault, Mapping, Sequence, type Value } from "../values/value.ts";

/** A right expression whose number has more digits than are kept here. It is unknown, and no fault for `try` to catch. */
export class TooLarge extends Error {}

/** OpenTofu computes with 150 digits. Rounding to 15 makes 1.1 * 10 come out as 11 here too. */
export function exact(result: number): number {
  if (!Number.isFinite(result)) throw new Fault("The result is no finite number");
  if (Math.abs(result) > Number.MAX_SAFE_INTEGER)
    throw new TooLarge("Topoform does not work out numbers of over 15 digits");
  return Number.isInteger(result) ? result + 0 : Number(result.toPrecision(15));
}

function arithmetic(compute: (a: number, b: number) => number): (a: Value, b: Value) => Value {
  return (a, b) => exact(compute(exact(number(a)), exact(number(b))));
}

/** A value that holds unknown parts is still not null. */
function equal(a: Value, b: Value): boolean {
  return plain(a) === null || plain(b) === null ? plain(a) === plain(b) : identity(a) === identity(b);
}

export const UNARY: Record<string, (a: Value) => Value> = { "!": (a) => !flag(a), "-": (a) => 0 - number(a) };

export const BINARY: Record<string, (a: Value, b: Value) => Value> = {
  "+": arithmetic((a, b) => a + b),
  "-": arithmetic((a, b) => a - b),
  "*": arithmetic((a, b) => a * b),
  "/": arithmetic((a, b) => a / b),
  "%": arithmetic((a, b) => (b === 0 ? a : a % b)),
  "<": (a, b) => number(a) < number(b),
  "<=": (a, b) => number(a) <= number(b),
  ">": (a, b) => number(a) > number(b),
  ">=": (a, b) => number(a) >= number(b),
  "==": equal,
  "!=": (a, b) => !equal(a, b),
  "&&": (a, b) => flag(a) && flag(b),
  "||": (a, b) => flag(a) || flag(b),
};

/** `value.name`. */
export function attribute(value: Value, name: string): Value {
  const found = mapping(value).get(name);
  if (found === undefined) throw new Fault(`There is no ${name} here`);
  return named(name, found);
}

/** `value[key]`. */
export function element(value: Value, key: Value): Value {
  const open = plain(value);
  const isIndexed = open instanceof Sequence && open.kind !== "set";
  if (!isIndexed && !(open instanceof Mapping)) throw mismatch("A list or a map", value);
  const found = open instanceof Sequence ? open.items[whole(key)] : open.get(text(key));
  if (found === undefined) throw new Fault(isIndexed ? "The list has no item at this index" : "The map lacks this key");
  return named(text(key), found);
}
