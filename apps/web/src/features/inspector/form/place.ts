import { type Field, fieldAt, type Json, type JsonObject, type Path } from "@topoform/model";

/** One field of the format, at the same spot in each of the items being edited. */
export interface Place<Kind extends Field = Field> {
  field: Kind;
  /** Never empty. */
  paths: Path[];
}

/** The place at these paths, which must all have the same field. */
export function placeAt(paths: Path[]): Place {
  const field = fieldAt(paths[0] ?? []);
  if (!field) throw new Error(`The format has nothing at ${paths[0]?.join(".")}`);
  return { field, paths };
}

/** A place within another. */
export function within({ paths }: Place, key: string | number): Place {
  return placeAt(paths.map((path) => [...path, key]));
}

/** The path that stands for all of a place's. */
export function pathOf(place: Place): Path {
  return place.paths[0] ?? [];
}

/** The last key of a place's path. */
export function keyOf(place: Place): string {
  return String(pathOf(place).at(-1) ?? "");
}

/** Whether `path` is `prefix` or lies beneath it. A machine's index may be a number in one and text in the other. */
export function startsWith(path: Path, prefix: Path): boolean {
  return path.length >= prefix.length && prefix.every((key, at) => String(key) === String(path[at]));
}

/**
 * What kind of place a path names, such as `nodes.*.disks.*`. Defaults and overrides have the shape of what they
 * apply to.
 */
export function shapeOf(path: Path): string {
  const parts = path.map((key, at) => (fieldAt(path.slice(0, at))?.kind === "group" ? key : "*"));
  return parts
    .join(".")
    .replace(/^defaults\.(node|network)/, "$1s.*")
    .replace(/\.(machines\.\*|per_host\.\*(?=\.))/, "");
}

/** Whether a value is a map. */
export function isMap(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a map or list holds under a key of its own. Null counts as absent, as it does in a file. */
export function member(holder: unknown, key: string | number): Json | undefined {
  if (typeof holder !== "object" || holder === null || !Object.hasOwn(holder, key)) return undefined;
  return (Reflect.get(holder, key) as Json) ?? undefined;
}
