import { Attributes, MAX_NESTING, UNKNOWN, type Value } from "./attributes.ts";

/** Nests the attributes of Terraform 0.11 and earlier, which spells them `disk.# = 1`, `disk.0.size = 20`. */
export function nestFlatAttributes(entries: Iterable<[string, Value]>): Attributes {
  const root = new Attributes();
  for (const [name, value] of entries) {
    const steps = name.split(".");
    const isCount = steps.at(-1) === "#" || steps.at(-1) === "%";
    if (isCount) steps.pop();
    const last = steps.pop();
    if (last === undefined || steps.length > MAX_NESTING || (isCount && value !== UNKNOWN)) continue;
    let owner = root;
    for (const step of steps) {
      const child = owner.values.get(step);
      const next = child instanceof Attributes ? child : new Attributes();
      owner.values.set(step, next);
      owner = next;
    }
    owner.values.set(last, value);
  }
  for (const [key, value] of root.values) root.values.set(key, withLists(value));
  return root;
}

function withLists(value: Value): Value {
  if (!(value instanceof Attributes)) return value;
  for (const [key, child] of value.values) value.values.set(key, withLists(child));
  // Members of a set are numbered by hash, with `~` before one that is not final.
  return [...value.values.keys()].every((key) => /^~?\d+$/.test(key)) ? [...value.values.values()] : value;
}
