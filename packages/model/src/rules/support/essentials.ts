import type { MachineDesign } from "../../design/design.ts";
import { formatSize } from "../../design/size.ts";
import type { Machine } from "../../resolve/topology.ts";
import { GiB, type Path } from "../../values.ts";
import type { Details } from "./causes.ts";
import { set, suggest } from "./fixes.ts";
import type { Scene } from "./scene.ts";

/** Something that a machine lacks: where it would go, and the fixes that supply it. */
export interface Lack extends Details {
  path: Path;
}

/** The machine's lack of any interface, or null. */
export function lackOfNetwork(scene: Scene, machine: Machine, { interfaces = [] }: MachineDesign): Lack | null {
  if (interfaces.length > 0) return null;
  const path = scene.ownPath(machine, "interfaces");
  const fixes = scene.topology.networks.slice(0, 3).map(({ key }) => suggest(`Connect it to ${key}`, set(path, [key])));
  return { path, fixes, unless: scene.places(machine, "interfaces") };
}

/** The machine's lack of anything to boot, or null. */
export function lackOfBoot(scene: Scene, machine: Machine, { disks = [], iso }: MachineDesign): Lack | null {
  if (machine.disks[0]?.image || disks[0]?.image || iso || machine.interfaces.some((nic) => nic.boot)) return null;
  const path = scene.ownPath(machine, "disks");
  const fixes = scene.topology.images
    .filter(({ source }) => source.format !== "iso")
    .slice(0, 3)
    .map(({ key, size }) => {
      const least = Math.max(disks[0]?.size ?? 20 * GiB, Math.ceil((size ?? 0) / GiB) * GiB);
      if (disks.length === 0) return suggest(`Boot from ${key}`, set(path, [{ size: formatSize(least), image: key }]));
      const grow = least === disks[0]?.size ? [] : [set([...path, 0, "size"], formatSize(least))];
      return suggest(`Boot from ${key}`, set([...path, 0, "image"], key), ...grow);
    });
  return { path, fixes, unless: scene.places(machine, "disks", "iso", "interfaces", "cluster") };
}
