import { set, text } from "./access.ts";
import { attempt } from "./hidden.ts";
import { LazyMapping, Mapping, partsOf, Sequence, type Value } from "./value.ts";

/** Unifies the parts of several collections together, and gives each its own back. */
function unifyParts(collections: Value[]): Value[][] {
  const parts = collections.map(partsOf);
  const all = unify(parts.flat());
  let at = 0;
  return parts.map(({ length }) => {
    at += length;
    return all.slice(at - length, at);
  });
}

/** Unifies the first parts of several collections, then the second, and so on. */
function unifyInStep(collections: Value[]): Value[][] {
  const rows = collections.map(partsOf);
  const columns = (rows[0] ?? []).map((_, column) => unify(rows.map((row) => row[column] ?? null)));
  return rows.map((_, row) => columns.map((column) => column[row] ?? null));
}

function unifySequences(all: Sequence[]): Value[] {
  if (all.every(({ kind, items }) => kind === "tuple" && items.length === all[0]?.items.length)) {
    return unifyInStep(all).map((items) => new Sequence("tuple", items));
  }
  const isSet = all.some(({ kind }) => kind === "set") && all.every(({ kind }) => kind !== "list");
  return unifyParts(all).map((items) =>
    isSet ? attempt([new Sequence("list", items)], (each) => set(partsOf(each))) : new Sequence("list", items),
  );
}

function unifyMappings(all: Mapping[]): Value[] {
  const keys = all.map((each) => each.entries().map(([key]) => key));
  const shape = String(keys[0]);
  const isObject = all.every(({ kind }, at) => kind === "object" && String(keys[at]) === shape);
  return (isObject ? unifyInStep(all) : unifyParts(all)).map(
    (parts, row) =>
      new Mapping(
        isObject ? "object" : "map",
        parts.map((part, at) => [keys[row]?.[at] ?? "", part]),
      ),
  );
}

/** Brings values to one type, as the two results of a conditional or the items of a list are: `1` beside `"a"` is `"1"`. */
export function unify(values: readonly Value[]): Value[] {
  const sequences = values.filter((value) => value instanceof Sequence);
  const mappings = values.filter(
    (value): value is Mapping => value instanceof Mapping && !(value instanceof LazyMapping),
  );
  const kind: Value[] = sequences.length > 0 ? sequences : mappings;
  if (kind.length > 1) {
    const unified = sequences.length > 0 ? unifySequences(sequences) : unifyMappings(mappings);
    let next = 0;
    return values.map((value) => (value === kind[next] ? (unified[next++] ?? null) : value));
  }
  const hasText = values.some((value) => typeof value === "string");
  return values.map((value) => (hasText && typeof value !== "object" ? text(value) : value));
}
