import { type Analysis, type Edit, FAMILIES, fieldAt, forgetValue, type Json, type Path } from "@topoform/model";
import { ownKeyAt } from "./own-keys.ts";
import { isMap, member } from "./place.ts";
import { itemsAt, written } from "./read.ts";
import { machineAt, machinesOf } from "./resolved.ts";
import { placeAfresh } from "./spread.ts";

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
  const own = ownKeyAt(analysis, path);
  if (own) return [{ op: "set", path: own.path, value }];
  const target = isShorthand(analysis, path) ? path.slice(0, -1) : path;
  const spreading = path[0] === "nodes" && path[2] === "spread" ? machinesOf(analysis.topology, String(path[1])) : [];
  return [...ownInterfaces(analysis, path), { op: "set", path: target, value }, ...placeAfresh(analysis, spreading)];
}

/** The outermost map within a machine's override that holds nothing but this path. */
function withEmptied(analysis: Analysis, path: Path): Path {
  const holder = path.slice(0, -1);
  const isAlone = holder.length > 2 && Object.keys(written(analysis, holder) ?? {}).length === 1;
  return isAlone ? withEmptied(analysis, holder) : path;
}

/** A machine keeps an address or MAC that is no longer stated, unless it is forgotten too. */
function released(analysis: Analysis, path: Path): Edit[] {
  const [machine, value] = [machineAt(analysis.topology, path), written(analysis, path)];
  const nic = machine?.interfaces.find((each) => each.path.at(-1) === path[5]);
  const held = { ipv4: nic?.ipv4.address, ipv6: nic?.ipv6.address, mac: nic?.mac }[String(path[6])];
  return machine && held && value && path[4] === "interfaces" ? forgetValue(analysis, machine, held) : [];
}

/** The edits that take a path's value away. One machine's value then follows its node again. */
export function unsetAt(analysis: Analysis, path: Path): Edit[] {
  if (path[2] !== "machines" || path.length <= 5) return [{ op: "delete", path }];
  const own = ownKeyAt(analysis, path);
  if (own) {
    const isStated = written(analysis, path) !== undefined;
    return isStated ? [{ op: "delete", path: withEmptied(analysis, own.path) }, ...released(analysis, path)] : [];
  }
  // In a list of the machine's own, a disk without a size would be built anew.
  const disk = machineAt(analysis.topology, path)?.disks.find((each) => each.path.at(-1) === path[5]);
  const ofNode = itemsAt(analysis, [...path.slice(0, 2), "disks"]).find((each, at) =>
    at === 0 ? path[5] === 0 : member(each, "id") === disk?.id,
  );
  const size = path[4] === "disks" && path[6] === "size" ? member(ofNode, "size") : undefined;
  if (size !== undefined) return [{ op: "set", path, value: size }];
  return [...ownInterfaces(analysis, path), { op: "delete", path }, ...released(analysis, path)];
}

/** The edits that give each path a value, or take its value away. */
export function writeAll(analysis: Analysis, paths: Path[], value: Json | undefined): Edit[] {
  return paths.flatMap((path) => (value === undefined ? unsetAt(analysis, path) : setAt(analysis, path, value)));
}
