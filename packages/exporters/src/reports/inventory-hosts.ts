import type { Topology } from "@topoform/model";
import { Document, Scalar } from "yaml";
import { addressesOf, hostName, loginsOf, mainInterface, userOf } from "./logins.ts";

/** Lines for /etc/hosts. A machine's main interface has its name, and each other one `NAME-INTERFACE`. */
export function inventoryHosts(topology: Topology): string {
  const domains = new Map(topology.networks.map(({ key, domain }) => [key, domain]));
  const lines = topology.machines.flatMap((machine) => {
    const main = mainInterface(machine);
    return machine.interfaces.flatMap((nic) => {
      const name = hostName(
        nic === main ? machine.name : machine.name.replace(/^[^.]*/, (label) => `${label}-${nic.id}`),
      );
      const domain = domains.get(nic.network);
      const names = domain && !name.includes(".") ? `${name}.${hostName(domain)} ${name}` : name;
      return addressesOf(nic).map((address) => ({ address, names }));
    });
  });
  const width = lines.reduce((most, { address }) => Math.max(most, address.length), 0);
  return [
    `# ${hostName(topology.name)}`,
    ...lines.map(({ address, names }) => `${address.padEnd(width)}  ${names}`),
    "",
  ].join("\n");
}

function groupName(text: string): string {
  return text.replace(/\W/g, "_").replace(/^(?=\d|all$|ungrouped$|$)/, "_");
}

/** Ansible would run `{{ }}` in a variable unless it is marked. */
function literal(text: string): Scalar {
  return Object.assign(new Scalar(text), /\{[{%#]/.test(text) ? { tag: "!unsafe" } : {});
}

/** An Ansible inventory in YAML, with a group for each node, tag, cluster and role. */
export function inventoryAnsible(topology: Topology): string {
  const logins = loginsOf(topology);
  const hosts = new Map<string, object>();
  const groups = new Map<string, { hosts: Map<string, object> }>();
  for (const machine of topology.machines) {
    const name = hostName(machine.name);
    const login = logins.get(machine.id);
    hosts.set(name, {
      ...(login && { ansible_host: login.address }),
      ...(login?.jumps.length && { ansible_ssh_common_args: `-o ProxyJump=${login.jumps.join()}` }),
      ...(machine.container && { ansible_user: "root" }),
    });
    const { cluster } = machine;
    for (const group of [
      machine.node,
      ...machine.tags,
      ...(cluster ? [cluster.key, `${cluster.key}_${cluster.role}`] : []),
    ].map(groupName)) {
      groups.set(group, { hosts: (groups.get(group)?.hosts ?? new Map<string, object>()).set(name, {}) });
    }
  }
  const { user } = topology.access;
  const all = { ...(user ? { vars: { ansible_user: literal(user) } } : {}), hosts, children: groups };
  // Ansible reads YAML 1.1, where `no` and `1:2` are not text.
  return new Document({ all }, { compat: "yaml-1.1" }).toString({ lineWidth: 0 });
}

/** Entries for ~/.ssh/config: one for each machine whose address is known, unless its cluster's image has no SSH. */
export function inventorySsh(topology: Topology): string {
  const logins = loginsOf(topology);
  const entries = topology.machines.flatMap((machine) => {
    const login = logins.get(machine.id);
    if (!login || machine.disks[0]?.image?.cluster) return [];
    const settings = { HostName: login.address, User: userOf(machine, topology), ProxyJump: login.jumps.join() };
    const lines = Object.entries(settings).flatMap(([key, value]) => (value ? `  ${key} ${value}\n` : []));
    return `Host ${hostName(machine.name)}\n${lines.join("")}`;
  });
  return [`# ${hostName(topology.name)}\n`, ...entries].join("\n");
}
