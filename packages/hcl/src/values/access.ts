import type { Json } from "@topoform/model";
import { plain } from "./hidden.ts";
import { Fault, Mapping, Sequence, Unknown, type Value } from "./value.ts";

// Each of these needs its value in the open, and so runs within an `attempt`.

export function kindOf(value: Value): string {
  if (value === null || value === undefined) return "null";
  if (value instanceof Sequence || value instanceof Mapping) return value.kind;
  return typeof value === "boolean" ? "bool" : typeof value;
}

export function mismatch(needed: string, value: Value): Fault {
  const kind = kindOf(value);
  return new Fault(`${needed} is needed, not ${kind === "null" ? kind : `this ${kind}`}`);
}

export function text(value: Value): string {
  const open = plain(value);
  if (typeof open === "object" || open === undefined) throw mismatch("A string", value);
  if (typeof open !== "number" || !String(open).includes("e")) return String(open);
  return open.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 15 });
}

export function number(value: Value): number {
  const open = plain(value);
  if (typeof open === "number") return open;
  if (typeof open === "string" && /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(open)) return Number(open);
  throw mismatch("A number", value);
}

export function whole(value: Value): number {
  if (!Number.isInteger(number(value))) throw new Fault("A whole number is needed");
  return number(value);
}

export function flag(value: Value): boolean {
  const open = plain(value);
  if (open === true || open === "true" || open === "1") return true;
  if (open === false || open === "false" || open === "0") return false;
  throw mismatch("True or false", value);
}

export function sequence(value: Value): Sequence {
  const open = plain(value);
  if (open instanceof Sequence) return open;
  throw mismatch("A list", value);
}

export function items(value: Value): readonly Value[] {
  return sequence(value).items;
}

export function mapping(value: Value): Mapping {
  const open = plain(value);
  if (open instanceof Mapping) return open;
  throw mismatch("A map", value);
}

/** The keys and values that a loop goes through. A set's items are their own keys. */
export function pairs(value: Value): [Value, Value][] {
  const open = plain(value);
  if (open instanceof Mapping) return open.entries();
  if (!(open instanceof Sequence)) throw mismatch("A list or a map", value);
  return open.items.map((item, index) => [open.kind === "set" ? item : index, item]);
}

export function list(values: readonly Value[]): Sequence {
  return new Sequence("list", values);
}

export function toJson(value: Value): Json {
  const open = plain(value);
  if (open instanceof Sequence) return open.items.map(toJson);
  if (!(open instanceof Mapping)) return open;
  return Object.fromEntries(open.entries().map(([key, part]) => [key, toJson(part)]));
}

export function fromJson(json: unknown): Value {
  if (Array.isArray(json)) return new Sequence("tuple", json.map(fromJson));
  if (typeof json !== "object" || json === null) return (json ?? null) as Value;
  return new Mapping(
    "object",
    Object.entries(json).map(([key, part]) => [key, fromJson(part)]),
  );
}

/** A text that equal values share. A list never equals a tuple, nor a map an object. */
export function identity(value: Value): string {
  const open = plain(value);
  if (open instanceof Sequence) return `${open.kind}[${open.items.map(identity)}]`;
  if (!(open instanceof Mapping)) return JSON.stringify(open);
  return `${open.kind}{${open.entries().map(([key, part]) => `${JSON.stringify(key)}:${identity(part)}`)}}`;
}

export function distinct(values: readonly Value[]): Value[] {
  return [...new Map(values.map((value) => [identity(value), value])).values()];
}

/** A set, in the order that a loop sees. Ids that only an apply tells stay in it, since they are links. */
export function set(values: readonly Value[]): Sequence {
  const order = (a: Value, b: Value): number => {
    const [x, y] = typeof a === "object" || typeof b === "object" ? [identity(a), identity(b)] : [a, b];
    return x < y ? -1 : 1;
  };
  const isLink = (value: Value): boolean => value instanceof Unknown && value.link !== undefined;
  return new Sequence("set", [
    ...distinct(values.filter((value) => !isLink(value))).sort(order),
    ...values.filter(isLink),
  ]);
}
