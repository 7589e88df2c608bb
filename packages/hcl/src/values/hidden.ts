import { LazyMapping, Mapping, mapParts, partsOf, Secret, Sequence, Unknown, type Value } from "./value.ts";

/** Thrown at a value that is needed and is not in the open. It is no `Error`, whose stack would be slow to make. */
class Hidden {
  readonly value: Unknown | Secret;

  constructor(value: Unknown | Secret) {
    this.value = value;
  }
}

/** The value, if it is neither unknown nor secret. Otherwise the `attempt` that this runs in takes over. */
export function plain(value: Value): Exclude<Value, Unknown | Secret> {
  if (value instanceof Unknown || value instanceof Secret) throw new Hidden(value);
  return value;
}

/** Names that people give to secrets, whether or not they mark them sensitive. */
export const SECRET_NAME =
  /(?:password|passwd|passphrase|(?:^|[_-])(?:pass|pwd?|psk)|secret|token|(?:private|api|auth|secret|access)[_-]?key)(?:_hash)?$/i;

export function hide(value: Value): Value {
  return value instanceof Unknown || value instanceof Secret ? value : new Secret(value);
}

/** A value that goes by a name. A text is hidden if the name is a secret's. */
export function named(name: string, value: Value): Value {
  return typeof value === "string" && value !== "" && SECRET_NAME.test(name) ? hide(value) : value;
}

const revealed = new WeakMap<Sequence | Mapping, Value>();

/** The value with every secret in it in the open. */
export function reveal(value: Value): Value {
  if (value instanceof Secret) return reveal(value.value);
  if (!(value instanceof Sequence || value instanceof Mapping)) return value;
  if (!(value instanceof LazyMapping)) {
    const open = revealed.get(value) ?? mapParts(value, reveal);
    revealed.set(value, open);
    return open;
  }
  const get = (key: string): Value | undefined => {
    const part = value.get(key);
    return part === undefined ? part : reveal(part);
  };
  return new LazyMapping(get, () => value.entries().map(([key]) => key));
}

function unknownsIn(value: Value): Unknown[] {
  if (value instanceof Secret) return unknownsIn(value.value);
  if (value instanceof Unknown) return [value];
  const isOpen = value instanceof Sequence || (value instanceof Mapping && !(value instanceof LazyMapping));
  return isOpen ? partsOf(value).flatMap(unknownsIn) : [];
}

/** An unknown that has the causes of all that is unknown in some values. */
export function unknownFrom(values: readonly Value[], link?: string): Unknown {
  return new Unknown([...new Set(values.flatMap(unknownsIn).flatMap(({ causes }) => causes))], link);
}

/**
 * Computes with values that may be unknown or secret at any depth. The result is unknown if `compute` needs an unknown
 * one, and secret if it needs a secret one; those that it only hands on stay as they are.
 */
export function attempt(values: Value[], compute: (...values: Value[]) => Value): Value {
  try {
    return compute(...values);
  } catch (error) {
    if (!(error instanceof Hidden)) throw error;
    if (error.value instanceof Secret) return hide(attempt(values.map(reveal), compute));
    return unknownFrom([error.value, ...values], error.value.link);
  }
}
