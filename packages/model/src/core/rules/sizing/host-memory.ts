import { sum } from "../../resolve/maps.ts";
import { canHold } from "../../resolve/site.ts";
import { amount, counted, listed, type Rule, set, suggest } from "../support/index.ts";
import { allowedHosts, moveMachines } from "../support/moves.ts";

export const hostMemory: Rule = {
  id: "host-memory",
  severity: "error",
  livedWith: true,
  explanation:
    "A host's machines need more than its `memory`, less its `reserve`, times its `overcommit.memory`. Exactly full is allowed.",
  *check(context) {
    for (const { key, memory, machines: ids } of context.hostUse) {
      const host = context.hosts.get(key);
      const { used, limit, total } = memory;
      if (!host || limit === null || total === null || used <= limit) continue;
      const machines = context.machinesOf(ids);
      // A machine that no host could hold is machine-too-large's to report.
      const oversized = machines.filter(
        (machine) =>
          (machine.memory ?? 0) > limit && !allowedHosts(context, machine).some((other) => canHold(other, machine)),
      );
      if (used - sum(oversized, (machine) => machine.memory) <= limit) continue;

      const terms = [
        host.reserve > 0 ? `a reserve of ${amount(host.reserve)}` : [],
        host.overcommit.memory === 1 ? [] : `an overcommit of ${host.overcommit.memory}`,
      ].flat();
      const usable = terms.length > 0 ? `, which with ${listed(terms)} allows ${amount(limit)}` : "";
      const largestFirst = machines.toSorted((a, b) => (b.memory ?? 0) - (a.memory ?? 0) || b.slot - a.slot);
      const fixes = moveMachines(
        context,
        largestFirst,
        (moved) => used - sum(moved, (machine) => machine.memory) <= limit,
      );
      const ratio = Math.ceil((20 * used) / (total - host.reserve)) / 20;
      if (ratio > 0)
        fixes.push(
          suggest(`Allow a memory overcommit of ${ratio}`, set(["hosts", key, "overcommit", "memory"], ratio)),
        );
      yield {
        path: ["hosts", key, "memory"],
        message: `Host ${key} has ${amount(total)} of memory${usable}; its ${counted(machines.length, "machine needs", "machines need")} ${amount(used)}.`,
        machines,
        fixes: fixes.filter(() => Number.isFinite(ratio)),
        unless: [["hosts", key, "overcommit"]],
      };
    }
  },
};
