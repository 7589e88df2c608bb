import { isArchive, isFileTree } from "../../../core/resolve/archives.ts";
import type { Machine } from "../../../core/resolve/topology.ts";
import type { Rule } from "../../../core/rules/support/index.ts";

function boots({ sharesKernel, disks }: Machine, key: string): boolean {
  return !sharesKernel && disks.some(({ image }) => image?.key === key);
}

export const imageArchive: Rule = {
  id: "image-archive",
  severity: "error",
  whenBuilding: true,
  explanation:
    "An image is an archive, not a disk image: a container template, a root file system, an OVA, a Vagrant box or a backup. No virtual machine boots from one. Use the publisher's qcow2 or raw cloud image, or take the disk out of the archive first.",
  *check({ topology, platform }) {
    for (const { key, source } of topology.images) {
      if (!isArchive(source, platform)) continue;
      if (isFileTree(source) && !topology.machines.some((machine) => boots(machine, key))) continue;
      const file = source.url ?? source.name;
      const what = /vztmpl|\/images\/system\/|rootfs|-root\.|lx[cd]/.test(file) ? "a container template" : "an archive";
      yield {
        path: ["images", key, source.existing ? "name" : "url"],
        message: `Image ${key} is ${what}, which no virtual machine can boot. Give a qcow2 or raw disk image.`,
      };
    }
  },
};
