import { hasHosts } from "../../design/schema/schema.ts";
import { formatCpuList } from "../../net/cpu-list.ts";
import type { Host, Machine } from "../../resolve/topology.ts";
import { byPlace, counted, named, type Rule, repeats, set, suggest } from "../support/index.ts";
import { repin } from "../support/pinning.ts";

function faultOf(machine: Machine, host: Host): string | null {
  const { pin, name } = machine;
  const cpus = machine.cpus ?? 0;
  if (!pin) return null;
  if (pin.auto) {
    if (pin.threads.length > 0) return null;
    if (host.implicit)
      return `${name} has pin: auto, which needs a host with cpus or numa, and the design has no hosts`;
    if (host.cpus === null) return `${name} has pin: auto, which needs the cpus or numa of host ${host.key}`;
    return `Host ${host.key} has no ${host.numa.length > 1 ? "NUMA node with " : ""}${counted(cpus, "free thread")} to pin ${name} to`;
  }
  const known = new Set(host.numa.flat());
  const lacking = pin.threads.filter((thread) => !known.has(thread) && thread >= (host.cpus ?? Infinity));
  if (lacking.length > 0)
    return `${name} is pinned to ${formatCpuList(lacking)}, but host ${host.key} has only ${counted(host.cpus ?? 0, "thread")}, numbered from 0`;
  return pin.threads.length < cpus
    ? `${name} has ${cpus} vCPUs, but is pinned to ${counted(pin.threads.length, "thread")} (${formatCpuList(pin.threads)})`
    : null;
}

export const pinInvalid: Rule = {
  id: "pin-invalid",
  severity: "error",
  on: hasHosts,
  explanation:
    "A pin names threads that the host lacks or fewer threads than the machine has vCPUs; or it is `auto`, and no NUMA node of the host has enough free threads. A host's `numa` lists must not repeat a thread or pass its `cpus`.",
  *check(context) {
    const faulty = context.topology.machines
      .filter(({ pin }) => pin)
      .flatMap((machine) => {
        const host = context.hosts.get(machine.host ?? "");
        const fault = host && faultOf(machine, host);
        return fault ? { machine, fault } : [];
      });
    for (const [path, hits] of byPlace(faulty, ({ machine }) => context.pathOf(machine, "pin"))) {
      const machines = hits.map(({ machine }) => machine);
      const more = hits.length > 1 ? ` The same goes for ${named(machines.slice(1))}.` : "";
      const unless = [["hosts", hits[0].machine.host ?? ""], ...context.places(hits[0].machine, "cpus")];
      yield { path, message: `${hits[0].fault}.${more}`, machines, fixes: repin(context, path), unless };
    }
    for (const { key, numa, cpus } of context.topology.hosts) {
      const threads = numa.flat();
      const twice = repeats(threads, (thread) => thread).map(([thread]) => thread);
      const path = ["hosts", key, "numa"];
      if (twice.length > 0)
        yield { path, message: `Host ${key} has the threads ${formatCpuList(twice)} in more than one NUMA node.` };
      else if (threads.length > (cpus ?? Infinity)) {
        const message = `Host ${key} has ${counted(cpus ?? 0, "thread")}, but its NUMA nodes list ${threads.length}.`;
        yield {
          path,
          message,
          fixes: [suggest(`The host has ${threads.length} threads`, set(["hosts", key, "cpus"], threads.length))],
        };
      }
    }
  },
};
