import { FAMILIES, type Interface, type Machine, type Topology } from "@topoform/model";
import { Document, Scalar } from "yaml";

function addressesOf(nic: Interface): string[] {
  return FAMILIES.flatMap((family) => nic[family].address ?? []);
}

/** The interface to reach a machine by: one with a known address, with the default route if possible. */
function mainInterface({ interfaces }: Machine): Interface | undefined {
  const routes = (nic: Interface, family: "ipv4" | "ipv6"): boolean =>
    nic[family].defaultRoute && nic[family].address !== null;
  return (
    interfaces.find((nic) => routes(nic, "ipv4")) ??
    interfaces.find((nic) => routes(nic, "ipv6")) ??
    interfaces.find((nic) => addressesOf(nic).length > 0)
  );
}

/** Some platforms allow spaces and more in a name; neither a hosts file nor Ansible does. */
function hostName(name: string): string {
  return name.replace(/[^\w.-]+/g, "-");
}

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
  const hosts = new Map<string, object>();
  const groups = new Map<string, { hosts: Map<string, object> }>();
  for (const machine of topology.machines) {
    const name = hostName(machine.name);
    const main = mainInterface(machine);
    hosts.set(name, {
      ...(main && { ansible_host: addressesOf(main)[0] }),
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
