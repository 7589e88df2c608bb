import type { Machine } from "../../resolve/topology.ts";
import { GiB, MiB } from "../../values.ts";
import type { Flag, Rule, RuleContext } from "../support/index.ts";
import { amount, eachMachine, roundUp, set, suggest } from "../support/index.ts";

/** Hardly any system boots in less. */
export const LITTLE_MEMORY = 64 * MiB;

function checkMemory(context: RuleContext, machine: Machine, flag: Flag): void {
  const { title, limits } = context.platform;
  const { memory } = machine;
  if (memory === null || memory >= (limits.leastMemory ?? LITTLE_MEMORY)) return;
  const path = context.pathOf(machine, "memory");
  // Most likely the right figure with the wrong unit.
  const meant = memory % MiB === 0 ? `${memory / MiB} GiB` : "2 GiB";
  const why = limits.leastMemory
    ? `${title} needs at least ${amount(limits.leastMemory)}`
    : "hardly any system boots in that";
  flag(path, `has ${amount(memory)} of memory; ${why}.`, {
    severity: limits.leastMemory ? "error" : "warning",
    fixes: [suggest(`Make it ${meant}`, set(path, meant))],
  });
}

function checkDisks(context: RuleContext, machine: Machine, flag: Flag): void {
  const { title, limits, flavors } = context.platform;
  if (!limits.needsWholeGiB) return;
  for (const { id, size, path, image } of machine.disks.filter((disk) => !flavors?.ownsDisk(disk))) {
    const place = [...path, "size"];
    if (size === null && image && !image.release && context.images.get(image.key)?.size === null) {
      flag(
        place,
        `has a disk, ${id}, that copies image ${image.key}. ${title} must be told its size: state the disk's or the image's.`,
        {
          fixes: [suggest("Make it 20 GiB", set(place, "20 GiB"))],
          unless: [place, ["images", image.key]],
        },
      );
    } else if (size !== null && size % GiB !== 0) {
      flag(place, `has a disk, ${id}, of ${amount(size)}; ${title} needs a whole number of GiB.`, {
        fixes: [roundUp(place, size, GiB)],
      });
    }
  }
}

export const platformLimit: Rule = {
  id: "platform-limit",
  severity: "error",
  whenBuilding: true,
  explanation: "The design passes a limit of the platform.",
  check: (context) =>
    eachMachine(context, (machine, flag, settings) => {
      const { title, limits } = context.platform;
      for (const list of ["disks", "interfaces", "devices"] as const) {
        const count = settings[list]?.length ?? 0;
        if (count > limits[list])
          flag(context.pathOf(machine, list), `has ${count} ${list}; ${title} takes ${limits[list]}.`);
      }
      checkMemory(context, machine, flag);
      checkDisks(context, machine, flag);
    }),
};
