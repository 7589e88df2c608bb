import type { ExtraHolder } from "../../platform-traits.ts";
import { valueIn } from "../../resolve/overrides.ts";
import type { Item } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import { eachMachine, type Finding, type Rule, type RuleContext, remove, suggest } from "../support/index.ts";

type Details = Pick<Finding, "severity" | "fixes">;

/** Each such argument in the `extra` of the item at `at`: its place, the words for it, and what to do. */
function overrides(
  { platform }: RuleContext,
  holder: ExtraHolder,
  { extra }: Pick<Item, "extra">,
  at: (...steps: string[]) => Path,
  exists: boolean,
): [Path, string, Details][] {
  if (!extra) return [];
  return Object.entries(platform.extra.refused[holder] ?? {})
    .filter(([argument]) => valueIn(extra, argument) !== undefined)
    .map(([argument, key]) => {
      const path = at(platform.name, "extra", ...argument.split("."));
      const says = `sets ${argument} under extra, where Topoform cannot check it or build on it. Set ${key} instead.`;
      return [
        path,
        says,
        { severity: exists ? "warning" : "error", fixes: [suggest(`Remove ${argument}`, remove(path))] },
      ];
    });
}

export const extraOverrides: Rule = {
  id: "extra-overrides",
  severity: "error",
  explanation:
    "`extra` sets a provider argument that a key of the design stands for, such as a name, host, pool, network or MAC, so the rest of the export would disagree with it. Use the key. It is a warning for what was built with revision 1 of the defaults. vCPUs, sockets, memory, a flavor, a VM id and a disk's size or interface may stay under `extra`: they are counted and checked like their keys.",
  *check(context) {
    yield* eachMachine(context, (machine, flag) => {
      const exists = machine.defaults < 2;
      const within =
        (part: { path: Path }) =>
        (...steps: string[]): Path => [...part.path, ...steps];
      const found = [
        ...overrides(context, "node", machine, (...steps) => context.pathOf(machine, ...steps), exists),
        ...machine.disks.flatMap((disk) => overrides(context, "disk", disk, within(disk), exists)),
        ...machine.interfaces.flatMap((nic) => overrides(context, "interface", nic, within(nic), exists)),
      ];
      for (const each of found) flag(...each);
    });
    const exists = context.topology.machines.some(({ defaults }) => defaults < 2);
    for (const section of ["networks", "pools", "images", "firewalls", "balancers"] as const) {
      for (const item of context.topology[section]) {
        const at = (...steps: string[]): Path => [section, item.key, ...steps];
        for (const [path, says, details] of overrides(context, section, item, at, exists)) {
          yield { path, message: `${section}.${item.key} ${says}`, ...details };
        }
      }
    }
  },
};
