import { formatCpuList } from "../../net/cpu-list.ts";
import { byPlace } from "../support/causes.ts";
import { repin } from "../support/pinning.ts";
import type { Rule } from "../support/rule.ts";
import { listed, namedDo } from "../support/words.ts";

export const pinSpansNuma: Rule = {
  id: "pin-spans-numa",
  severity: "warning",
  platforms: ["libvirt", "proxmox"],
  explanation:
    "A pin crosses NUMA nodes although its threads would fit in one, so part of the machine's memory is always remote.",
  *check(scene) {
    const spanning = scene.topology.machines.filter(({ pin, host: key, memory }) => {
      const host = pin && pin.numaNodes.length > 1 && scene.hosts.get(key ?? "");
      if (!host || (memory ?? 0) > (host.memory ?? Infinity) / host.numa.length) return false;
      return host.numa.some((cell) => cell.length >= pin.threads.length);
    });
    for (const [path, machines] of byPlace(spanning, (machine) => scene.pathOf(machine, "pin"))) {
      const [{ pin, host }] = machines;
      yield {
        path,
        message: `${namedDo(machines, "is", "are")} pinned to ${formatCpuList(pin?.threads ?? [])}, across NUMA nodes ${listed(pin?.numaNodes ?? [])} of host ${host}, although one node would do.`,
        machines,
        fixes: repin(scene, path),
      };
    }
  },
};
