import { exact } from "../evaluate/operators.ts";
import {
  distinct,
  flag,
  identity,
  items,
  list,
  mapping,
  mismatch,
  number,
  sequence,
  set,
  text,
  whole,
} from "../values/access.ts";
import { named, plain } from "../values/hidden.ts";
import { ANY, collectionOf, SIMPLE } from "../values/types.ts";
import { unify } from "../values/unify.ts";
import { checkWeight, Fault, Mapping, partsOf, Sequence, type Value } from "../values/value.ts";
import type { Functions } from "./function.ts";
import { characters } from "./strings.ts";

/** A tuple's functions give a tuple, and any other's a list. */
function like(model: Value, values: readonly Value[]): Sequence {
  return new Sequence(sequence(model).kind === "tuple" ? "tuple" : "list", values);
}

function ofMapping(value: Value, part: 0 | 1): Sequence {
  const parts = mapping(value)
    .entries()
    .map((entry) => entry[part]);
  return new Sequence(mapping(value).kind === "map" ? "list" : "tuple", parts);
}

function flattened(value: Value): Value[] {
  // An id that only an apply tells is surely no list.
  const isLink = typeof value === "object" && value !== null && "link" in value && value.link !== undefined;
  return !isLink && plain(value) instanceof Sequence ? items(value).flatMap(flattened) : [value];
}

function unifiedSets(sets: Value[]): Value[][] {
  return unify(sets.map((each) => list(unify(items(each))))).map((each) => [...items(each)]);
}

function keeping(sets: Value[], isKept: (isInOther: boolean) => boolean): Sequence {
  const [first = [], ...others] = unifiedSets(sets);
  const known = others.map((other) => new Set(other.map(identity)));
  return set(first.filter((item) => known.every((other) => isKept(other.has(identity(item))))));
}

function position(values: Value, wanted: Value): number {
  const sought = identity(wanted);
  return items(values).findIndex((item) => item === wanted || (typeof item === "object" && identity(item) === sought));
}

export const collections: Functions = {
  tostring: SIMPLE.string,
  tonumber: SIMPLE.number,
  tobool: SIMPLE.bool,
  tolist: collectionOf("list", ANY),
  toset: collectionOf("set", ANY),
  tomap: collectionOf("map", ANY),
  alltrue: (values) => items(values).every((item) => item !== null && flag(item)),
  anytrue: (values) => items(values).some((item) => item !== null && flag(item)),
  compact: (values) => list(items(values).flatMap((item) => (item === null ? [] : text(item) || []))),
  contains: (values, wanted) => position(values, wanted) >= 0,
  distinct: (values) => list(distinct(unify(items(values)))),
  flatten: (values) => new Sequence("tuple", items(values).flatMap(flattened)),
  keys: (value) => ofMapping(value, 0),
  values: (value) => ofMapping(value, 1),
  reverse: (values) => like(values, items(values).toReversed()),
  sort: (values) => list(items(values).map(text).sort()),
  setunion: (first, ...others) => set(unifiedSets([first, ...others]).flat()),
  setintersection: (first, ...others) => keeping([first, ...others], (isInOther) => isInOther),
  setsubtract: (first, second) => keeping([first, second], (isInOther) => !isInOther),
  chunklist(values, size) {
    const all = unify(items(values));
    if (whole(size) < 0) throw new Fault("The size is negative");
    const length = whole(size) || all.length;
    return list(all.flatMap((_, at) => (at % length === 0 ? list(all.slice(at, at + length)) : [])));
  },
  coalesce(first, ...others) {
    const found = unify([first, ...others]).find((value) => plain(value) !== null && value !== "");
    if (found === undefined) throw new Fault("Every argument is null or empty");
    return found;
  },
  coalescelist(first, ...others) {
    const found = [first, ...others].find((value) => value !== null && items(value).length > 0);
    if (found === undefined) throw new Fault("Every argument is null or empty");
    return found;
  },
  concat(first, ...others) {
    const all = [first, ...others].map(sequence);
    const joined = all.flatMap((each) => each.items);
    return all.every(({ kind }) => kind === "list") ? list(unify(joined)) : new Sequence("tuple", joined);
  },
  element(values, index) {
    const all = items(values);
    if (all.length === 0 || sequence(values).kind === "set") throw new Fault("A list with items is needed");
    return all.at(whole(index) % all.length) ?? null;
  },
  index(values, wanted) {
    if (sequence(values).kind === "set") throw mismatch("A list", values);
    const at = position(values, wanted);
    if (at < 0) throw new Fault("The list lacks this item");
    return at;
  },
  length(value) {
    const open = plain(value);
    if (open instanceof Mapping) return open.entries().length;
    return typeof open === "string" ? characters(open).length : items(open).length;
  },
  lookup(map, key, ...fallback) {
    const found = mapping(map).get(text(key));
    if (found !== undefined) return named(text(key), found);
    if (fallback.length === 0) throw new Fault("The map lacks this key");
    // A map's default takes the type of its values.
    const [model] = mapping(map).kind === "map" ? partsOf(map) : [];
    const type = { string: SIMPLE.string, number: SIMPLE.number, boolean: SIMPLE.bool }[typeof model as string] ?? ANY;
    return type(fallback[0] ?? null);
  },
  matchkeys(values, keys, wanted) {
    const [own = [], sought = []] = unifiedSets([keys, wanted]);
    if (own.length !== items(values).length) throw new Fault("The lists differ in length");
    const known = new Set(sought.map(identity));
    return list(unify(items(values)).filter((_, at) => known.has(identity(own[at] ?? null))));
  },
  merge(...maps) {
    const all = maps.filter((each) => plain(each) !== null).map(mapping);
    const kind = all.length > 0 && all.every((each) => each.kind === "map") ? "map" : "object";
    return new Mapping(
      kind,
      all.flatMap((each) => each.entries()),
    );
  },
  one(values) {
    if (items(values).length > 1) throw new Fault("The list has more than one item");
    return items(values)[0] ?? null;
  },
  range(first, ...others) {
    const [start = 0, end = 0, given] = others.length > 0 ? [first, ...others].map(number) : [0, number(first)];
    const step = given ?? (end < start ? -1 : 1);
    const length = Math.ceil(exact((end - start) / step));
    if ((end - start) * step < 0 || length > 1024)
      throw new Fault("A range must lead to its end in at most 1,024 steps");
    return list(Array.from({ length }, (_, at) => exact(start + at * step)));
  },
  setproduct(first, second, ...others) {
    const all = [first, second, ...others].map(sequence);
    checkWeight(all.reduce((count, each) => count * each.items.length, all.length));
    const rows = all.reduce<Value[][]>(
      (heads, each) => {
        const tails = unify(each.items);
        return heads.flatMap((head) => tails.map((tail) => [...head, tail]));
      },
      [[]],
    );
    const tuples = rows.map((row) => new Sequence("tuple", row));
    return all.some(({ kind }) => kind === "set") ? set(tuples) : list(tuples);
  },
  slice(values, start, end) {
    const [from, to] = [whole(start), whole(end)];
    if (from < 0 || from > to || to > items(values).length) throw new Fault("The slice is not within the list");
    return like(values, items(values).slice(from, to));
  },
  sum(values) {
    if (items(values).length === 0) throw new Fault("The list is empty");
    return items(values).reduce<number>((total, item) => exact(total + number(item)), 0);
  },
  transpose(map) {
    const owners = new Map<string, string[]>();
    for (const [key, values] of mapping(map).entries()) {
      for (const value of items(values).map(text)) owners.set(value, [...(owners.get(value) ?? []), key]);
    }
    return new Mapping(
      "map",
      Array.from(owners, ([value, keys]) => [value, list(keys)]),
    );
  },
  zipmap(keys, values) {
    if (items(keys).length !== items(values).length) throw new Fault("The lists differ in length");
    const entries = items(keys).map((key, at): [string, Value] => [text(key), items(values)[at] ?? null]);
    return new Mapping(sequence(values).kind === "tuple" ? "object" : "map", entries);
  },
};
