import { type Analysis, fieldAt, type Json, type Path } from "@topoform/model";
import { isEqual } from "es-toolkit";
import { ownKeyAt } from "./own-keys.ts";
import { isMap, member, type Place } from "./place.ts";

/** Where a value comes from: `path` is its place, and `from` names that place for people. */
export interface Inherited {
  value: Json;
  path: Path;
  from: string;
}

/** What a design says at one place. */
export interface Reading {
  own: Json | undefined;
  /** What holds if `own` is taken away. */
  inherited: Inherited | undefined;
  /** The items being edited do not agree. */
  mixed: boolean;
}

function expand(value: Json | undefined, path: Path): Json | undefined {
  if (value === undefined || Array.isArray(value)) return value;
  const field = fieldAt(path);
  if (field?.kind === "list") return [value];
  return field?.kind === "group" && field.shorthand && !isMap(value) ? { [field.shorthand]: value } : value;
}

/** The value written at a path, with shorthands expanded. Faulty values are included, so that they can be mended. */
export function written(analysis: Analysis, place: Path): Json | undefined {
  const { source, design } = analysis;
  const path = ownKeyAt(analysis, place)?.path ?? place;
  let value = source as Json | undefined;
  for (const [at, key] of path.entries()) {
    value = expand(member(value, key), path.slice(0, at + 1));
    if (value === undefined) return undefined;
  }
  if (typeof value !== "number") return value;
  // YAML reads the version 1.10 and the mode 0644 as numbers; the design keeps their spelling.
  const spelt = path.reduce<unknown>(member, design);
  return typeof spelt === "string" ? spelt : value;
}

/** The places that a path inherits from, nearest first. */
function layersBeneath(path: Path): Omit<Inherited, "value">[] {
  const [section, key, part] = path;
  if ((section !== "nodes" && section !== "networks") || key === undefined) return [];
  const defaults = ["defaults", section.slice(0, -1)];
  const direct = { path: [...defaults, ...path.slice(2)], from: "defaults" };
  if ((part !== "machines" && part !== "per_host") || path.length < 5) return [direct];
  const rest = path.slice(4);
  return [
    direct,
    { path: [section, key, ...rest], from: section.slice(0, -1) },
    { path: [...defaults, ...rest], from: "defaults" },
  ];
}

function inheritedAt(analysis: Analysis, path: Path): Inherited | undefined {
  // Lists replace one another, so a place within a list belongs to the nearest layer that has the list.
  const listEnd = path.findIndex((key) => typeof key === "number");
  const listOf = (each: Path): Path => (listEnd < 0 ? each : each.slice(0, listEnd - path.length));
  if (listEnd >= 0 && written(analysis, listOf(path)) !== undefined) return undefined;
  const layer = layersBeneath(path).find((each) => written(analysis, listOf(each.path)) !== undefined);
  const value = layer && written(analysis, layer.path);
  return layer && value !== undefined ? { ...layer, value } : undefined;
}

/** The value that holds at a path: its own, or else the inherited one. */
export function effective(analysis: Analysis, path: Path): Json | undefined {
  return written(analysis, path) ?? inheritedAt(analysis, path)?.value;
}

/** What the design says at a place, for all of its items together. */
export function read(analysis: Analysis, { paths }: Place): Reading {
  const [first = [], ...others] = paths;
  const own = written(analysis, first);
  const inherited = inheritedAt(analysis, first);
  const mixed = others.some((path) => !isEqual(effective(analysis, path), own ?? inherited?.value));
  return mixed ? { own: undefined, inherited: undefined, mixed } : { own, inherited, mixed };
}

/** Whether any of a place's items states something there itself. */
export function isStated(analysis: Analysis, { paths }: Place): boolean {
  return paths.some((path) => written(analysis, path) !== undefined);
}

/** The keys of a map, its inherited ones first, over all of a place's items. */
export function keysAt(analysis: Analysis, { paths }: Place): string[] {
  const layers = paths.flatMap((path) => [...layersBeneath(path).map((layer) => layer.path), path]);
  const maps = layers.map((path) => written(analysis, path)).filter(isMap);
  return [...new Set(maps.flatMap((map) => Object.keys(map)))];
}

/** The items of the list that holds at a path. */
export function itemsAt(analysis: Analysis, path: Path): Json[] {
  const value = effective(analysis, path);
  return Array.isArray(value) ? value : [];
}

/** The keys of a section's items. */
export function sectionKeys({ design }: Analysis, section: string): string[] {
  const items = member(design, section);
  return isMap(items) ? Object.keys(items) : [];
}
