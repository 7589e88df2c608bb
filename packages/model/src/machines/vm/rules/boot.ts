import type { MachineDesign } from "../../../core/design/design.ts";
import { freeKey } from "../../../core/design/keys.ts";
import { formatSize, parseSize } from "../../../core/design/size.ts";
import type { Edit } from "../../../core/edits/edit.ts";
import type { Fix } from "../../../core/problem.ts";
import { isFileTree } from "../../../core/resolve/archives.ts";
import type { Machine } from "../../../core/resolve/topology.ts";
import type { Lack } from "../../../core/rules/support/essentials.ts";
import { type RuleContext, set, suggest } from "../../../core/rules/support/index.ts";
import { GiB, USUAL_IMAGE } from "../../../core/values.ts";

/** The machine's lack of anything to boot, or null. */
export function lackOfBoot(context: RuleContext, machine: Machine, { disks = [], iso }: MachineDesign): Lack | null {
  if (machine.disks[0]?.image || disks[0]?.image || iso || machine.interfaces.some((nic) => nic.boot)) return null;
  const path = context.ownPath(machine, "disks");
  const boot = (key: string, size: number | null, ...first: Edit[]): Fix => {
    const least = Math.max(disks[0]?.size ?? 20 * GiB, Math.ceil((size ?? 0) / GiB) * GiB);
    const grow = least === disks[0]?.size ? [] : [set([...path, 0, "size"], formatSize(least))];
    const edits =
      disks.length === 0
        ? [set(path, [{ size: formatSize(least), image: key }])]
        : [set([...path, 0, "image"], key), ...grow];
    return suggest(`Boot from ${key}`, ...first, ...edits);
  };
  const images = context.topology.images.filter(({ source }) => source.format !== "iso" && !isFileTree(source));
  // An image without cloud-init is an appliance, such as a firewall, and suits few other machines.
  const [general, appliances] = [true, false].map((wanted) =>
    images.filter(({ hasCloudInit }) => hasCloudInit === wanted).map(({ key, size }) => boot(key, size)),
  ) as [Fix[], Fix[]];
  const { url, size } = USUAL_IMAGE;
  const key = freeKey(USUAL_IMAGE.key, (taken) => context.images.has(taken));
  if (general.length === 0) general.push(boot(key, parseSize(size), set(["images", key], { url, size })));
  const fixes = [...general, ...appliances].slice(0, 3);
  return { path, fixes, unless: context.places(machine, "disks", "iso", "interfaces", "cluster") };
}
