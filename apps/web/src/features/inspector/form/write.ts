import { type Analysis, type Edit, FAMILIES, fieldAt, type Json, type Path } from "@topoform/model";
import { isMap, member } from "./place.ts";
import { itemsAt, written } from "./read.ts";
import { machineAt } from "./resolved.ts";

/**
 * What must come before an edit to one machine's interfaces. Its override replaces the node's whole list, and takes
 * addresses as they stand, so the copy needs this machine's own values in place of those that count up.
 */
export function ownInterfaces(analysis: Analysis, path: Path): Edit[] {
  const list = path.slice(0, 5);
  if (path[2] !== "machines" || path[4] !== "interfaces" || written(analysis, list) !== undefined) return [];
  const machine = machineAt(analysis.topology, path);
  const value = itemsAt(analysis, list).map((item, position) => {
    const nic = machine?.interfaces.find((each) => each.path.at(-1) === position);
    if (!nic || !isMap(item)) return item;
    const copy = { ...item };
    if (item.mac && nic.mac) copy.mac = nic.mac;
    for (const family of FAMILIES) {
      const { mode, origin, address } = nic[family];
      if (origin === "stated" && address) copy[family] = address;
      else if (Array.isArray(item[family])) copy[family] = mode === "static" ? "auto" : mode;
    }
    return copy;
  });
  return [{ op: "set", path: list, value }];
}

function isShorthand(analysis: Analysis, path: Path): boolean {
  const parent = path.slice(0, -1);
  const field = fieldAt(parent);
  if (field?.kind !== "group" || field.shorthand !== path.at(-1)) return false;
  return typeof parent.at(-1) === "string" && !isMap(parent.reduce<unknown>(member, analysis.source));
}

/** The edits that give a path a value. */
export function setAt(analysis: Analysis, path: Path, value: Json): Edit[] {
  const target = isShorthand(analysis, path) ? path.slice(0, -1) : path;
  return [...ownInterfaces(analysis, path), { op: "set", path: target, value }];
}

/** The edits that take a path's value away. */
export function unsetAt(analysis: Analysis, path: Path): Edit[] {
  return [...(path.length > 5 ? ownInterfaces(analysis, path) : []), { op: "delete", path }];
}

/** The edits that give each path a value, or take its value away. */
export function writeAll(analysis: Analysis, paths: Path[], value: Json | undefined): Edit[] {
  return paths.flatMap((path) => (value === undefined ? unsetAt(analysis, path) : setAt(analysis, path, value)));
}
