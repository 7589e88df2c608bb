import type { Analysis, Disk, Interface, Machine, Path } from "@topoform/model";
import { member } from "./place.ts";
import { machineAt } from "./resolved.ts";

/** A key of one machine's disk or interface, and where the machine states it without copying its node's list. */
export interface OwnKey {
  machine: Machine;
  part: Disk | Interface;
  key: string;
  path: Path;
}

/** For a path such as `nodes.web.machines.2.disks.0.size`. Undefined for any other, and in a list of the machine's own. */
export function ownKeyAt({ topology, source }: Analysis, path: Path): OwnKey | undefined {
  const [, , overrides, , list, position, key] = path;
  if (overrides !== "machines" || (list !== "disks" && list !== "interfaces")) return undefined;
  if (typeof key !== "string" || key === "id" || key === "network") return undefined;
  const machine = machineAt(topology, path);
  const part = machine?.[list].find((each) => each.path.at(-1) === position);
  const hasList = path.slice(0, 5).reduce<unknown>(member, source) !== undefined;
  if (!machine || !part || (hasList && !part.own?.keys.includes(key))) return undefined;
  return { machine, part, key, path: [...path.slice(0, 4), list.slice(0, -1), part.id, ...path.slice(6)] };
}
