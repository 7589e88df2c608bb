import { hasHosts } from "../../design/schema/schema.ts";
import { formatSize } from "../../design/size.ts";
import type { Fix } from "../../problem.ts";
import { canHold, memoryLimit } from "../../resolve/site.ts";
import type { Machine } from "../../resolve/topology.ts";
import { GiB } from "../../values.ts";
import type { Finding, Rule, RuleContext } from "../support/index.ts";
import { amount, counted, eachMachine, set, suggest } from "../support/index.ts";
import { allowedHosts } from "../support/moves.ts";

/** Shrinks a node's machines to their share of what the host has left, or corrects the host. */
function memoryFixes(context: RuleContext, machine: Machine): Fix[] {
  const host = context.hosts.get(machine.host ?? "");
  const use = context.hostUse.find(({ key }) => key === machine.host)?.memory;
  if (!host || !use) return [];
  const alike = context
    .siblingsOf(machine)
    .filter((each) => each.host === machine.host && each.memory === machine.memory);
  const left = (use.limit ?? 0) - use.used + alike.length * (machine.memory ?? 0);
  const share = Math.floor(left / alike.length / GiB) * GiB;
  const title = alike.length > 1 ? `Give each ${amount(share)}` : `Give it the ${amount(share)} that are left`;
  const needed = formatSize(Math.ceil((use.used / host.overcommit.memory + host.reserve) / GiB) * GiB);
  return [
    ...(share > 0 && !machine.pin ? [suggest(title, set(context.ownPath(machine, "memory"), formatSize(share)))] : []),
    suggest(`Host ${host.key} has ${needed}`, set(["hosts", host.key, "memory"], needed)),
  ];
}

function oversized(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag) => {
    const current = context.hosts.get(machine.host ?? "");
    const hosts = current && canHold(current, machine) ? [] : allowedHosts(context, machine);
    if (hosts.length === 0 || hosts.some((host) => canHold(host, machine))) return;
    const threads = Math.max(...hosts.map((host) => host.cpus ?? Infinity));
    const room = Math.max(
      ...hosts
        .filter((host) => (host.cpus ?? Infinity) >= Math.min(threads, machine.cpus ?? 0))
        .map((host) => memoryLimit(host) ?? Infinity),
    );
    const where = hosts.length === 1 ? `host ${hosts[0]?.key} has` : "the largest host that it may use has";
    if ((machine.cpus ?? 0) > threads) {
      const fixes = [suggest(`Give it ${counted(threads, "vCPU")}`, set(context.ownPath(machine, "cpus"), threads))];
      flag(context.pathOf(machine, "cpus"), `has ${machine.cpus} vCPUs, but ${where} ${counted(threads, "thread")}.`, {
        fixes,
        unless: context.places(machine, "cpus"),
      });
    }
    if ((machine.memory ?? 0) > room) {
      const fixes = memoryFixes(context, machine);
      flag(
        context.pathOf(machine, "memory"),
        `has ${amount(machine.memory ?? 0)} of memory, but ${where} ${amount(room)} to give.`,
        { fixes, unless: context.places(machine, "memory") },
      );
    }
  });
}

export const machineTooLarge: Rule = {
  id: "machine-too-large",
  severity: "error",
  on: hasHosts,
  explanation:
    "One machine has more vCPUs than any host that it may use has threads, or more memory than any can give.",
  check: oversized,
};
