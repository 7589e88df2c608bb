import { counted, type Rule, set, suggest } from "../support/index.ts";

export const hostCpus: Rule = {
  id: "host-cpus",
  severity: "warning",
  explanation:
    "A host's machines have more vCPUs than its threads times its `overcommit.cpus`, which is 4 unless stated. They will run, but slowly under load.",
  *check(context) {
    for (const { key, cpus, machines: ids } of context.hostUse) {
      const { used, limit, total } = cpus;
      if (limit === null || total === null || used <= limit) continue;
      const ratio = Math.ceil((2 * used) / total) / 2;
      yield {
        path: ["hosts", key, "cpus"],
        message: `Host ${key} has ${counted(total, "thread")}, enough for ${counted(limit, "vCPU")} at an overcommit of ${context.hosts.get(key)?.overcommit.cpus}; its ${counted(ids.length, "machine has", "machines have")} ${used}.`,
        machines: context.machinesOf(ids),
        fixes: [suggest(`Allow a CPU overcommit of ${ratio}`, set(["hosts", key, "overcommit", "cpus"], ratio))],
        unless: [["hosts", key, "overcommit"]],
      };
    }
  },
};
