import type { MachineDesign } from "../../design/design.ts";
import { freeKey } from "../../design/keys.ts";
import { formatSize, parseSize } from "../../design/size.ts";
import type { Edit } from "../../edits/edit.ts";
import type { Fix } from "../../problem.ts";
import type { Machine } from "../../resolve/topology.ts";
import { GiB, type Path, USUAL_IMAGE } from "../../values.ts";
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
  const boot = (key: string, size: number | null, ...first: Edit[]): Fix => {
    const least = Math.max(disks[0]?.size ?? 20 * GiB, Math.ceil((size ?? 0) / GiB) * GiB);
    const grow = least === disks[0]?.size ? [] : [set([...path, 0, "size"], formatSize(least))];
    const edits =
      disks.length === 0
        ? [set(path, [{ size: formatSize(least), image: key }])]
        : [set([...path, 0, "image"], key), ...grow];
    return suggest(`Boot from ${key}`, ...first, ...edits);
  };
  const images = scene.topology.images.filter(({ source }) => source.format !== "iso");
  // An image without cloud-init is an appliance, such as a firewall, and suits few other machines.
  const [general, appliances] = [true, false].map((wanted) =>
    images.filter(({ hasCloudInit }) => hasCloudInit === wanted).map(({ key, size }) => boot(key, size)),
  ) as [Fix[], Fix[]];
  const { url, size } = USUAL_IMAGE;
  const key = freeKey(USUAL_IMAGE.key, (taken) => scene.images.has(taken));
  if (general.length === 0) general.push(boot(key, parseSize(size), set(["images", key], { url, size })));
  const fixes = [...general, ...appliances].slice(0, 3);
  return { path, fixes, unless: scene.places(machine, "disks", "iso", "interfaces", "cluster") };
}
