import { hasHosts } from "../../design/schema/schema.ts";
import { formatCpuList } from "../../net/cpu-list.ts";
import { byPlace, listed, namedDo, type Rule } from "../support/index.ts";
import { repin } from "../support/pinning.ts";

export const pinSpansNuma: Rule = {
  id: "pin-spans-numa",
  severity: "warning",
  on: hasHosts,
  explanation:
    "A pin crosses NUMA nodes although its threads would fit in one, so part of the machine's memory is always remote.",
  *check(context) {
    const spanning = context.topology.machines.filter(({ pin, host: key, memory }) => {
      const host = pin && pin.numaNodes.length > 1 && context.hosts.get(key ?? "");
      if (!host || (memory ?? 0) > (host.memory ?? Infinity) / host.numa.length) return false;
      return host.numa.some((cell) => cell.length >= pin.threads.length);
    });
    for (const [path, machines] of byPlace(spanning, (machine) => context.pathOf(machine, "pin"))) {
      const [{ pin, host }] = machines;
      yield {
        path,
        message: `${namedDo(machines, "is", "are")} pinned to ${formatCpuList(pin?.threads ?? [])}, across NUMA nodes ${listed(pin?.numaNodes ?? [])} of host ${host}, although one node would do.`,
        machines,
        fixes: repin(context, path),
      };
    }
  },
};
