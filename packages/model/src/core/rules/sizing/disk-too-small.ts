import { formatSize } from "../../design/size.ts";
import { positionOf } from "../../resolve/specs.ts";
import { GiB } from "../../values.ts";
import { amount, eachMachine, type Rule, set, suggest } from "../support/index.ts";

export const diskTooSmall: Rule = {
  id: "disk-too-small",
  severity: "error",
  whenBuilding: true,
  explanation: "A disk is smaller than its image's `size`. The apply fails, or silently cuts the disk short.",
  check: (context) =>
    eachMachine(context, (machine, flag, settings) => {
      for (const disk of machine.disks) {
        const { id, size, path, image: source } = disk;
        const image = source?.release ? undefined : context.images.get(settings.disks?.[positionOf(disk)]?.image ?? "");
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
