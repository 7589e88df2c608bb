import type { Design } from "../../core/design/design.ts";
import type { Fix } from "../../core/problem.ts";
import type { MachineSpec } from "../../core/resolve/machine-spec.ts";
import { set, suggest } from "../../core/rules/support/fixes.ts";
import { GiB } from "../../core/values.ts";
import { bootsFromImage, describeFlavor, fits, listedFlavors } from "./flavors.ts";

/** The standard flavors of a Sovereign Cloud Stack cloud that boot from a volume, smallest first. */
const STANDARD = ["1V-2", "1V-4", "2V-4", "2V-8", "4V-8", "2V-16", "4V-16", "8V-16", "4V-32", "8V-32", "16V-32"];

/** A fix that names a flavor that fits: one of the design's, else a standard SCS one, else the SCS name for its size. */
export function nameFlavor(
  design: Design,
  { node, index, override, settings }: MachineSpec,
  size: { cpus: number; memory: number },
): Fix[] {
  const exact = `${size.cpus}V-${Math.ceil(size.memory / GiB)}`;
  const standard = [...STANDARD, exact].map((name) => describeFlavor(design, `SCS-${name}`));
  const suits = ({ disk }: { disk: number | null }): boolean => disk !== 0 || !bootsFromImage(settings);
  const flavor = [...listedFlavors(design), ...standard].find((candidate) => fits(candidate, size) && suits(candidate));
  const path = ["nodes", node, ...(override ? ["machines", `${index}`] : []), "openstack", "flavor"];
  return flavor ? [suggest(`Use the flavor ${flavor.name}`, set(path, flavor.name))] : [];
}
