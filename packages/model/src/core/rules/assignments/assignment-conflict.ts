import { formatCpuList } from "../../net/cpu-list.ts";
import type { MachineRecord } from "../../resolve/assigned/record.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Claim } from "../support/addressing.ts";
import { listed, type Rule, type RuleContext, reassign, repeats, suggest } from "../support/index.ts";
import { pinClashes, sharedThreads } from "../support/pinning.ts";
import { claimant, forgetAddresses, withoutAddresses } from "../support/readdress.ts";

interface Conflict {
  /** Who has the value first, and who again: machines, or a virtual IP by its description. */
  names: [string, string];
  machines: Machine[];
  values: string[];
  second: Machine | null;
  forget: Partial<MachineRecord>;
  claims: Claim[];
}

/** Conflicts by the pair that has them, since a merge gives two machines the same slot, VM id and address at once. */
function conflicts(context: RuleContext): Conflict[] {
  const found = new Map<string, Conflict>();
  const between = (names: [string, string], first: Machine | null, second: Machine | null): Conflict => {
    const key = `${first?.id ?? names[0]} ${second?.id ?? names[1]}`;
    const machines = [first ?? [], second ?? []].flat();
    const conflict = found.get(key) ?? { names, machines, values: [], second, forget: {}, claims: [] };
    found.set(key, conflict);
    return conflict;
  };
  const compare = <Value>(what: string, field: keyof MachineRecord, read: (machine: Machine) => Value | null): void => {
    for (const [first, second] of repeats(context.topology.machines, read)) {
      const conflict = between([first.name, second.name], first, second);
      conflict.values.push(`${what} ${read(second)}`);
      conflict.forget = { ...conflict.forget, [field]: undefined };
    }
  };
  compare("slot", "slot", ({ slot }) => slot);
  const { ids } = context.platform;
  if (ids) compare(ids.noun, "vmid", (machine) => (ids.isAssigned(machine) ? ids.of(machine) : null));
  compare("MAC prefix", "macPrefix", ({ macPrefix }) => macPrefix);
  for (const [first, second] of pinClashes(context)) {
    if (first.pin?.origin !== "assigned" || second.pin?.origin !== "assigned") continue;
    const conflict = between([first.name, second.name], first, second);
    conflict.values.push(`threads ${formatCpuList(sharedThreads(first, second))}`);
    conflict.forget.pin = undefined;
  }
  for (const [first, second] of context.addressing.clashes) {
    if (first.origin !== "assigned" || second.origin !== "assigned") continue;
    const conflict = between([claimant(first), claimant(second)], first.owner.machine, second.owner.machine);
    conflict.values.push(`address ${second.address}`);
    conflict.claims.push(second);
  }
  // Any two branches that add a machine take the same slot, which shows only where a pattern uses it.
  const isSlotAlone = ({ values }: Conflict): boolean => values.length === 1 && values[0]?.startsWith("slot ") === true;
  const all = [...found.values()];
  if (!all.some(isSlotAlone) || JSON.stringify(context.design).includes("{slot")) return all;
  return all.filter((conflict) => !isSlotAlone(conflict));
}

export const assignmentConflict: Rule = {
  id: "assignment-conflict",
  severity: "error",
  explanation:
    "`assigned` gives one VM id, MAC prefix, address or thread twice, or a slot that a pattern uses, as after merging two branches that each added a machine. Topoform never settles this silently. Give new values to the machine that has not been applied yet, as by deleting its line.",
  *check(context) {
    for (const { names, machines, values, second, forget, claims } of conflicts(context)) {
      const edits = second
        ? [reassign(context, second, (record) => ({ ...forget, nics: withoutAddresses(record.nics, claims) }))]
        : forgetAddresses(context, claims);
      yield {
        path: second ? ["assigned", "machines", second.id] : ["assigned", "clusters"],
        message: `assigned gives ${listed(values)} to both ${names[0]} and ${names[1]}, as after a merge. Delete the line of one that was never applied.`,
        machines,
        fixes: [suggest(`Give ${names[1]} new values`, ...edits)],
      };
    }
  },
};
