import { FAMILIES, type Interface, type Machine, type Network, type Topology } from "@topoform/model";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";

export function addressesOf(nic: Interface): string[] {
  return FAMILIES.flatMap((family) => nic[family].address ?? []);
}

/** The interface to reach a machine by: one with a known address, with the default route if possible. */
export function mainInterface({ interfaces }: Machine): Interface | undefined {
  const routes = (nic: Interface, family: "ipv4" | "ipv6"): boolean =>
    nic[family].defaultRoute && nic[family].address !== null;
  return (
    interfaces.find((nic) => routes(nic, "ipv4")) ??
    interfaces.find((nic) => routes(nic, "ipv6")) ??
    interfaces.find((nic) => addressesOf(nic).length > 0)
  );
}

/** Some platforms allow spaces and more in a name; neither a hosts file nor Ansible does. */
export function hostName(name: string): string {
  return name.replace(/[^\w.-]+/g, "-");
}

/** How SSH reaches a machine. */
export interface Login {
  address: string;
  /** The jump hosts as `[USER@]HOST[:PORT]`, the outermost first. */
  jumps: string[];
}

/** SSH expands `%` and `$` in a user's name, and hands a jump host to a shell. So only plain ones are written. */
const PLAIN_USER = /^\w[\w.-]*$/;
const PLAIN_JUMP = /^(?:\w[\w.-]*@)?(?:\w[\w.-]*|\[[\da-f:.]+\])(?::\d+)?$/i;

/** The account to log in to. */
export function userOf(machine: Machine, { access }: Topology): string | null {
  return machine.container ? "root" : access.user !== null && PLAIN_USER.test(access.user) ? access.user : null;
}

/** The jumps to an interface that need no other machine. Null if only a machine on its network can reach it. */
function wayIn(machine: Machine, network: Network, topology: Topology, masqueraded: Set<string>): string[] | null {
  const subnets = FAMILIES.flatMap((family) => (network.perHost[machine.host ?? ""] ?? network)[family] ?? []);
  const { mode } = network;
  const isPrivate = mode === "nat" || mode === "isolated";
  if (isPrivate && !subnets.some(({ hostAddress }) => hostAddress !== null)) return null;
  if (!isPrivate && subnets.some(({ cidr }) => masqueraded.has(cidr))) return null;
  const host = topology.hosts.find(({ key }) => key === machine.host);
  const jump = host && PLATFORM_EXPORTERS[topology.platform].jumpHost?.(topology, host, network);
  return jump && PLAIN_JUMP.test(jump) ? [jump] : [];
}

/** The shortest way to each machine whose address is known, by its id: direct, through its host, or through other machines. */
export function loginsOf(topology: Topology): Map<string, Login> {
  const networks = new Map(topology.networks.map((network) => [network.key, network]));
  const masqueraded = new Set(topology.machines.flatMap(({ masquerade }) => masquerade));
  const wire = ({ host }: Machine, { network }: Interface): string =>
    networks.get(network)?.isHostLocal ? `${network} ${host}` : network;
  const logins = new Map<string, Login>();
  /** The jumps that end at a machine on each wire. */
  const entrances = new Map<string, string[]>();

  const ways = (machine: Machine, nic: Interface): Login[] => {
    if (typeof nic.floatingIp === "string") return [{ address: nic.floatingIp, jumps: [] }];
    const [network, [address]] = [networks.get(nic.network), addressesOf(nic)];
    const jumps = network && (wayIn(machine, network, topology, masqueraded) ?? entrances.get(wire(machine, nic)));
    return address && jumps ? [{ address, jumps }] : [];
  };
  const reach = (machine: Machine): boolean => {
    const main = mainInterface(machine);
    const [best] = [...(main ? [main] : []), ...machine.interfaces]
      .flatMap((nic) => ways(machine, nic))
      .sort((a, b) => a.jumps.length - b.jumps.length);
    if (best) logins.set(machine.id, best);
    return best !== undefined;
  };
  const open = (machine: Machine): void => {
    const [login, user] = [logins.get(machine.id), userOf(machine, topology)];
    if (!login || !machine.running || machine.os !== "linux" || !(machine.cloudInit || machine.container)) return;
    const jump = `${user ? `${user}@` : ""}${login.address.includes(":") ? `[${login.address}]` : login.address}`;
    for (const nic of machine.interfaces.filter((each) => FAMILIES.some((family) => each[family].mode !== "none"))) {
      if (!entrances.has(wire(machine, nic))) entrances.set(wire(machine, nic), [...login.jumps, jump]);
    }
  };

  // Routers come first, since they make the best jump hosts.
  let waiting = topology.machines.toSorted((a, b) => Number(b.forwarding) - Number(a.forwarding));
  for (let reached = waiting.filter(reach); reached.length > 0; reached = waiting.filter(reach)) {
    reached.forEach(open);
    waiting = waiting.filter(({ id }) => !logins.has(id));
  }
  // The user may have a way that the design does not tell, such as a VPN.
  for (const machine of waiting) {
    const [address] = [mainInterface(machine) ?? []].flat().flatMap(addressesOf);
    if (address) logins.set(machine.id, { address, jumps: [] });
  }
  return logins;
}
