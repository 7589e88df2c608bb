import { formatSize } from "../../design/size.ts";
import { positionOf } from "../../resolve/specs.ts";
import { GiB } from "../../values.ts";
import { eachKind } from "../support/causes.ts";
import { set, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";
import { amount } from "../support/words.ts";

export const diskTooSmall: Rule = {
  id: "disk-too-small",
  severity: "error",
  explanation:
    "A disk is smaller than its image's `size`. Proxmox and OpenStack fail the apply; libvirt silently cuts the disk short.",
  check: (scene) =>
    eachKind(scene, (machine, flag, settings) => {
      for (const disk of machine.disks) {
        const { id, size, path, image: source } = disk;
        const image = source?.talos ? undefined : scene.images.get(settings.disks?.[positionOf(disk)]?.image ?? "");
        if (!image?.size || size === null || size >= image.size) continue;
        const enough = formatSize(Math.ceil(image.size / GiB) * GiB);
        flag(
          [...path, "size"],
          `has a ${amount(size)} disk, ${id}, for the ${amount(image.size)} image ${image.key}.`,
          {
            fixes: [suggest(`Make it ${enough}`, set([...path, "size"], enough))],
          },
        );
      }
    }),
};
