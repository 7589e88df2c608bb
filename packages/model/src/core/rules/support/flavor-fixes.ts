import type { Fix } from "../../problem.ts";
import { describeFlavor, fits, listedFlavors } from "../../resolve/flavors.ts";
import type { Machine } from "../../resolve/topology.ts";
import { GiB } from "../../values.ts";
import { set, suggest } from "./fixes.ts";
import type { Scene } from "./scene.ts";

/** The standard flavors of a Sovereign Cloud Stack cloud that boot from a volume, smallest first. */
const STANDARD = ["1V-2", "1V-4", "2V-4", "2V-8", "4V-8", "2V-16", "4V-16", "8V-16", "4V-32", "8V-32", "16V-32"];

/** A fix that names a flavor that fits: one of the design's, else a standard SCS one, else the SCS name for its size. */
export function nameFlavor(scene: Scene, machine: Machine, size: { cpus: number; memory: number }): Fix[] {
  const exact = `${size.cpus}V-${Math.ceil(size.memory / GiB)}`;
  const standard = [...STANDARD, exact].map((name) => describeFlavor(scene.design, `SCS-${name}`));
  const flavor = [...listedFlavors(scene.design), ...standard].find((candidate) => fits(candidate, size));
  const overridden = scene.specOf(machine).override !== undefined;
  const path = ["nodes", machine.node, ...(overridden ? ["machines", `${machine.index}`] : []), "openstack", "flavor"];
  return flavor ? [suggest(`Use the flavor ${flavor.name}`, set(path, flavor.name))] : [];
}
