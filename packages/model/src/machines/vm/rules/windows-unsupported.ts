import { eachMachine, type Rule, remove, suggest } from "../../../core/rules/support/index.ts";

export const windowsUnsupported: Rule = {
  id: "windows-unsupported",
  severity: "error",
  whenBuilding: true,
  explanation:
    "A Windows machine has a setting that Topoform carries out with Linux commands: a `mount`, `forwarding`, `packages` or a `cluster`. If the image is not Windows, give it `os: linux`.",
  check: (context) =>
    eachMachine(context, (machine, flag, settings) => {
      if (machine.os !== "windows" || !(settings.os || (machine.cloudInit && machine.defaults >= 2))) return;
      const paths = [
        ...machine.disks.filter(({ mount }) => mount).map(({ path }) => [...path, "mount"]),
        ...(machine.forwarding ? [context.pathOf(machine, "forwarding")] : []),
        ...(machine.cluster ? [context.pathOf(machine, "cluster")] : []),
        ...(machine.cloudInit?.packages.length ? [context.pathOf(machine, "cloud_init", "packages")] : []),
      ];
      for (const path of paths) {
        flag(path, `runs Windows, and ${path.at(-1)} works on Linux only.`, {
          fixes: [suggest(`Remove ${path.at(-1)}`, remove(path))],
        });
      }
    }),
};
