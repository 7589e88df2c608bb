import { eachKind } from "../support/causes.ts";
import { remove, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";

export const windowsUnsupported: Rule = {
  id: "windows-unsupported",
  severity: "error",
  explanation:
    "A Windows machine has a setting that Topoform carries out with Linux commands: a `mount`, `forwarding`, `packages` or a `cluster`. If the image is not Windows, give it `os: linux`.",
  check: (scene) =>
    eachKind(scene, (machine, flag) => {
      if (machine.os !== "windows" || !machine.cloudInit || machine.defaults < 2) return;
      const paths = [
        ...machine.disks.filter(({ mount }) => mount).map(({ path }) => [...path, "mount"]),
        ...(machine.forwarding ? [scene.pathOf(machine, "forwarding")] : []),
        ...(machine.cluster ? [scene.pathOf(machine, "cluster")] : []),
        ...(machine.cloudInit.packages.length > 0 ? [scene.pathOf(machine, "cloud_init", "packages")] : []),
      ];
      for (const path of paths) {
        flag(path, `runs Windows, and ${path.at(-1)} works on Linux only.`, {
          fixes: [suggest(`Remove ${path.at(-1)}`, remove(path))],
        });
      }
    }),
};
