import { isArchive } from "../../../core/resolve/archives.ts";
import type { Rule } from "../../../core/rules/support/index.ts";

export const imageArchive: Rule = {
  id: "image-archive",
  severity: "error",
  explanation:
    "An image is an archive, not a disk image: a container template, a root file system, an OVA, a Vagrant box or a backup. No machine boots from one. Use the publisher's qcow2 or raw cloud image, or take the disk out of the archive first.",
  *check({ topology, platform }) {
    for (const { key, source } of topology.images) {
      if (!isArchive(source, platform)) continue;
      const file = source.url ?? source.name;
      const what = /vztmpl|\/images\/system\/|rootfs|-root\.|lx[cd]/.test(file) ? "a container template" : "an archive";
      yield {
        path: ["images", key, source.existing ? "name" : "url"],
        message: `Image ${key} is ${what}, which no virtual machine can boot. Give a qcow2 or raw disk image.`,
      };
    }
  },
};
