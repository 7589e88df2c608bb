import { hasHosts } from "../../design/schema/schema.ts";
import { sum } from "../../resolve/maps.ts";
import { amount, named, type Rule } from "../support/index.ts";
import { repin } from "../support/pinning.ts";

export const numaMemory: Rule = {
  id: "numa-memory",
  severity: "warning",
  on: hasHosts,
  explanation:
    "The machines pinned to a NUMA node need more than its share of the host's memory, so some of theirs will be remote. `pin: auto` binds memory to the node, and bound memory that does not fit is an error.",
  *check(context) {
    for (const { key, numa, memory: whole } of context.hostUse) {
      // A host that is short of memory as a whole is host-memory's to report.
      if (numa.length < 2 || whole.used > (whole.limit ?? Infinity)) continue;
      for (const [number, { memory, machines: ids }] of numa.entries()) {
        if (memory.limit === null || memory.used <= memory.limit) continue;
        const machines = context.machinesOf(ids);
        const bound = machines.filter((machine) => machine.pin?.auto || context.platform.bindsPinnedMemory);
        const isError =
          sum(bound, (machine) => (machine.pin?.numaNodes.length === 1 ? machine.memory : 0)) > memory.limit;
        const culprit = (isError ? bound : machines).reduce((a, b) => ((b.memory ?? 0) >= (a.memory ?? 0) ? b : a));
        const path = context.pathOf(culprit, "pin");
        const enough = memory.used - (culprit.memory ?? 0) <= memory.limit;
        yield {
          path,
          severity: isError ? "error" : "warning",
          message: `NUMA node ${number} of host ${key} has ${amount(memory.limit)} of memory; ${named(machines)}, ${isError ? "bound" : "pinned"} to it, ${machines.length === 1 ? "needs" : "need"} ${amount(memory.used)}.`,
          machines,
          fixes: enough ? repin(context, path) : [],
        };
      }
    }
  },
};
