import { formatSize } from "../../design/size.ts";
import { GiB } from "../../values.ts";
import { eachKind } from "../support/causes.ts";
import { set, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";

export const nothingToBoot: Rule = {
  id: "nothing-to-boot",
  severity: "warning",
  explanation:
    "A machine has no image on its first disk, no `iso`, and no interface with `boot: true`. On OpenStack it is an error.",
  check: (scene) =>
    eachKind(scene, (machine, flag, { disks = [], iso }) => {
      if (machine.disks[0]?.image || disks[0]?.image || iso || machine.interfaces.some((nic) => nic.boot)) return;
      const path = scene.ownPath(machine, "disks");
      const fixes = scene.topology.images
        .filter(({ source }) => source.format !== "iso")
        .slice(0, 3)
        .map(({ key, size }) => {
          const least = Math.max(disks[0]?.size ?? 20 * GiB, Math.ceil((size ?? 0) / GiB) * GiB);
          if (disks.length === 0)
            return suggest(`Boot from ${key}`, set(path, [{ size: formatSize(least), image: key }]));
          const grow = least === disks[0]?.size ? [] : [set([...path, 0, "size"], formatSize(least))];
          return suggest(`Boot from ${key}`, set([...path, 0, "image"], key), ...grow);
        });
      flag(path, "has nothing to boot: no image on its first disk, no ISO and no network boot.", {
        severity: scene.platform === "openstack" ? "error" : "warning",
        fixes,
        unless: scene.places(machine, "disks", "iso", "interfaces", "cluster"),
      });
    }),
};
