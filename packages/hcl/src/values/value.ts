import { LIMITS } from "../limits.ts";
import { overLimit, type Place } from "../place.ts";

export type Value = null | boolean | number | string | Sequence | Mapping | Unknown | Secret;

/** Why a value is not known. */
export interface Cause extends Place {
  /** A `fault` is an expression that fails. Anything else is missing, and the user may be able to give it. */
  kind: "variable" | "data" | "module" | "file" | "function" | "fault";
  /** What an answer is given under. */
  name: string;
  message: string;
  /** It is a password or the like, which nobody should have to give. */
  secret?: boolean;
  /** A variable's description. */
  help?: string | undefined;
}

/** A value that is not known. With no cause, only an apply tells it. */
export class Unknown {
  readonly causes: readonly Cause[];
  /** The resource instance whose id or path it is. */
  readonly link: string | undefined;

  constructor(causes: readonly Cause[] = [], link?: string) {
    this.causes = causes;
    this.link = link;
  }
}

/** A sensitive value. Whatever is computed from one is one too, and none leaves this package. */
export class Secret {
  readonly value: Value;

  constructor(value: Value) {
    this.value = value;
  }
}

/** About how many bytes a value takes: eight for an item, and one for a character. Parts that it shares count each time. */
export function weightOf(value: Value): number {
  if (value instanceof Secret) return weightOf(value.value);
  if (value instanceof Sequence || value instanceof Mapping) return value.weight;
  return typeof value === "string" ? 8 + value.length : 8;
}

/** Refuses a value of this weight if it is too large, which may be asked before it is built. */
export function checkWeight(weight: number): number {
  if (weight > LIMITS.weight) throw overLimit("This value takes over 10 MB");
  return weight;
}

function weigh(values: Iterable<Value>): number {
  let weight = 8;
  for (const value of values) weight += weightOf(value);
  return checkWeight(weight);
}

export class Sequence {
  readonly kind: "tuple" | "list" | "set";
  readonly items: readonly Value[];
  readonly weight: number;

  constructor(kind: Sequence["kind"], items: readonly Value[]) {
    this.kind = kind;
    this.items = items;
    this.weight = weigh(items);
  }
}

export class Mapping {
  readonly kind: "object" | "map";
  readonly weight: number;
  private readonly values: ReadonlyMap<string, Value>;
  private sorted: [string, Value][] | undefined;

  constructor(kind: Mapping["kind"], entries: Iterable<readonly [string, Value]>) {
    this.kind = kind;
    this.values = new Map(entries);
    this.weight = weigh(this.values.values());
  }

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  /** In the order of their keys. */
  entries(): [string, Value][] {
    this.sorted ??= [...this.values].sort(([a], [b]) => (a < b ? -1 : 1));
    return this.sorted;
  }
}

/** An object whose attributes are worked out when they are asked for: a resource, a module, `var`. */
export class LazyMapping extends Mapping {
  override readonly get: (key: string) => Value | undefined;
  private readonly keys: () => Iterable<string>;

  constructor(get: (key: string) => Value | undefined, keys: () => Iterable<string> = () => []) {
    super("object", []);
    this.get = get;
    this.keys = keys;
  }

  override entries(): [string, Value][] {
    return [...new Set(this.keys())].sort().map((key) => [key, this.get(key) ?? null]);
  }
}

/** What a sequence or mapping holds. */
export function partsOf(value: Value): readonly Value[] {
  if (value instanceof Mapping) return value.entries().map(([, part]) => part);
  return value instanceof Sequence ? value.items : [];
}

/** A sequence or mapping of the same kind, with each part changed. */
export function mapParts(value: Value, change: (part: Value) => Value): Value {
  if (value instanceof Sequence) return new Sequence(value.kind, value.items.map(change));
  if (!(value instanceof Mapping)) return value;
  return new Mapping(
    value.kind,
    value.entries().map(([key, part]) => [key, change(part)]),
  );
}

/** An expression is wrong. `try` and `can` catch it. The message quotes no value. */
export class Fault extends Error {
  place: Place | undefined;
}
