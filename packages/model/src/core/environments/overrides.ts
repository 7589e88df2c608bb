// An environment is the design with some overrides laid over it: maps merge, lists replace, and null removes.
import { childField, type Field } from "../design/field.ts";
import { describeFields } from "../design/format.ts";
import { isObject, member, put, sameJson, valueAt } from "../design/json.ts";
import { spellingOf } from "../design/syntax/spelling.ts";
import type { Edit } from "../edits/edit.ts";
import type { Json, JsonObject, Path } from "../values.ts";

/** Marks the standalone design of an environment, and so its export. */
export const ENVIRONMENT_MARK = "x-environment";

/** What tells of the design's own machines, and would have an environment take them over. */
const NOT_INHERITED = ["environments", "assigned", "previous", "release", "x-imported"];
/** What an edit in an environment changes for all of them. */
const SHARED = ["layout", "files"];
const NOT_TEXT = ["data", "integer", "number", "boolean"];

function without(value: JsonObject, keys: string[]): JsonObject {
  return Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key)));
}

/** What an environment is before its overrides. */
function inherited(source: JsonObject, key: string): JsonObject {
  const sections = ["nodes", "balancers"].flatMap((section) => {
    const items = source[section];
    if (!isObject(items)) return [];
    const own = Object.entries(items).map(([name, item]) => [name, isObject(item) ? without(item, ["adopted"]) : item]);
    return [[section, Object.fromEntries(own)]];
  });
  return {
    ...without(source, NOT_INHERITED),
    name: `${source.name}-${key}`,
    ...Object.fromEntries(sections),
    [ENVIRONMENT_MARK]: key,
  };
}

/** A member of the overrides. Where the format wants text, `1.10` stays as it was written. */
function written(holder: JsonObject | Json[], key: string | number, field: Field | undefined): Json {
  const value = member(holder, key) ?? null;
  if (Array.isArray(value)) return value.map((_, at) => written(value, at, childField(field, at)));
  if (!isObject(value)) return (field && !NOT_TEXT.includes(field.kind) && spellingOf(holder, key)) || value;
  // A list's one value may stand alone.
  const own = field?.kind === "list" ? field.item : field;
  return Object.fromEntries(Object.keys(value).map((name) => [name, written(value, name, childField(own, name))]));
}

function overlaid(base: Json | undefined, overrides: JsonObject, field: Field | undefined): JsonObject {
  const shorthand = field?.kind === "group" && typeof base === "string" && field.shorthand;
  const result: JsonObject = isObject(base) ? { ...base } : shorthand ? { [shorthand]: base } : {};
  for (const [key, value] of Object.entries(overrides)) {
    const inner = childField(field, key);
    if (value === null) delete result[key];
    else if (isObject(value) && inner?.kind !== "list") put(result, key, overlaid(member(result, key), value, inner));
    else put(result, key, written(overrides, key, inner));
  }
  return result;
}

function overridesOf(source: JsonObject, key: string): JsonObject {
  const overrides = valueAt(source, ["environments", key]);
  return isObject(overrides) ? without(overrides, ["environments"]) : {};
}

/** An environment as a design of its own. */
export function environmentSource(source: JsonObject, key: string): JsonObject {
  return overlaid(inherited(source, key), overridesOf(source, key), describeFields());
}

/** Where the file states what an environment has at a place: in its overrides, or else in the design. */
export function placeInFile(source: JsonObject, key: string, path: Path): Path {
  const overrides = overridesOf(source, key);
  const isOwn = path.some((_, at) => {
    const value = valueAt(overrides, path.slice(0, at + 1));
    return value !== undefined && (!isObject(value) || at === path.length - 1);
  });
  return isOwn || valueAt(source, path.slice(0, 2)) === undefined ? ["environments", key, ...path] : path;
}

/** The overrides that turn `base` into `wanted`; undefined if it needs none. */
export function overridesFor(base: Json | undefined, wanted: Json | undefined): Json | undefined {
  if (sameJson(base, wanted)) return undefined;
  if (!isObject(base) || !isObject(wanted)) return wanted ?? null;
  const keys = [...new Set([...Object.keys(wanted), ...Object.keys(base)])];
  const entries = keys.map((key) => [key, overridesFor(member(base, key), member(wanted, key))] as const);
  return Object.fromEntries(entries.filter((entry): entry is [string, Json] => entry[1] !== undefined));
}

/** The fewest edits that turn one value into another, so that the comments around them stay. */
function editsBetween(before: Json | undefined, after: Json | undefined, path: Path): Edit[] {
  if (sameJson(before, after)) return [];
  if (after === undefined) return [{ op: "delete", path }];
  if (!isObject(before) || !isObject(after) || Object.keys(after).length === 0)
    return [{ op: "set", path, value: after }];
  const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
  return keys.flatMap((key) => editsBetween(member(before, key), member(after, key), [...path, key]));
}

/** The edits to a file that make one of its environments what `wanted` says. */
export function editsToward(source: JsonObject, key: string, wanted: JsonObject): Edit[] {
  const [base, now] = [inherited(source, key), environmentSource(source, key)];
  const stated = overridesOf(source, key);
  // An override that the edit left alone stays, even where it only repeats the design.
  const kept = (path: Path): Json | undefined => {
    const [before, after] = [valueAt(now, path), valueAt(wanted, path)];
    if (sameJson(before, after)) return valueAt(stated, path);
    if (!isObject(before) || !isObject(after) || !isObject(valueAt(base, path)))
      return overridesFor(valueAt(base, path), after);
    const names = new Set(
      [valueAt(stated, path), after, before].flatMap((each) => (isObject(each) ? Object.keys(each) : [])),
    );
    const entries = [...names]
      .map(
        (name) =>
          [name, path.length === 0 && SHARED.includes(name) ? member(stated, name) : kept([...path, name])] as const,
      )
      .filter((entry): entry is [string, Json] => entry[1] !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return [
    ...SHARED.flatMap((name) => editsBetween(member(now, name), member(wanted, name), [name])),
    ...editsBetween(valueAt(source, ["environments", key]), kept([]) ?? {}, ["environments", key]),
  ];
}
