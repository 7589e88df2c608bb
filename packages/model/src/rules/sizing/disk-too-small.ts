import { formatSize } from "../../design/size.ts";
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
      machine.disks.forEach(({ id, size, path, image: source }, position) => {
        const image = source?.talos ? undefined : scene.images.get(settings.disks?.[position]?.image ?? "");
        if (!image?.size || size === null || size >= image.size) return;
        const enough = formatSize(Math.ceil(image.size / GiB) * GiB);
        flag(
          [...path, "size"],
          `has a ${amount(size)} disk, ${id}, for the ${amount(image.size)} image ${image.key}.`,
          {
            fixes: [suggest(`Make it ${enough}`, set([...path, "size"], enough))],
          },
        );
      });
    }),
};
