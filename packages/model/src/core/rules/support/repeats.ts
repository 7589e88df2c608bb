/** Each item whose value an earlier item has too, after that earlier one. Null is no value. */
export function repeats<T, Value>(items: readonly T[], read: (item: T) => Value | null): [first: T, again: T][] {
  const seen = new Map<Value, T>();
  const pairs: [T, T][] = [];
  for (const item of items) {
    const value = read(item);
    if (value === null) continue;
    const first = seen.get(value);
    if (first === undefined) seen.set(value, item);
    else pairs.push([first, item]);
  }
  return pairs;
}
