import { FAMILIES, type Firewall, type Interface, type Machine, type Path, type Peer } from "@topoform/model";
import { unsupported } from "./limits.ts";
import type { Lowering } from "./platform.ts";

/** The firewall whose members a peer stands for, if it stands for one's. */
export function peerFirewall(peer: Peer, own: Firewall): string | null {
  if (peer.kind === "self") return own.key;
  return peer.kind === "firewall" ? peer.key : null;
}

function staticAddresses(nics: Interface[]): string[] {
  return nics.flatMap((nic) => FAMILIES.flatMap((family) => nic[family].address ?? []));
}

/**
 * The addresses and CIDRs that a rule's peer stands for; none for a node without machines. Where they cannot be known,
 * that is a problem: a rule without its peer would let everyone in. With `hasGroups`, a rule can name a firewall's
 * members without their addresses.
 */
export function peerAddresses(
  lowering: Lowering,
  firewall: Firewall,
  peer: Peer,
  path: Path,
  { hasGroups = false } = {},
): string[] {
  const { networks, machines } = lowering.topology;
  const unknown = (what: string, advice: string): void =>
    unsupported(lowering, path, `Firewall ${firewall.key} needs the addresses of ${what}. ${advice}`);
  if (peer.kind === "any") return ["0.0.0.0/0", "::/0"];
  if (peer.kind === "cidr") return [peer.cidr];
  if (peer.kind === "network") {
    const network = networks.find(({ key }) => key === peer.key);
    const views = network ? [network, ...Object.values(network.perHost)] : [];
    const cidrs = new Set(views.flatMap((view) => FAMILIES.flatMap((family) => view[family]?.cidr ?? [])));
    if (cidrs.size === 0) unknown(`network ${peer.key}`, "State its ipv4 or ipv6 range.");
    return [...cidrs];
  }
  const group = peerFirewall(peer, firewall);
  const nicsOf = (machine: Machine): Interface[] => {
    if (group !== null) return machine.interfaces.filter((nic) => nic.firewalls.includes(group));
    return peer.kind === "node" && machine.node === peer.key ? machine.interfaces : [];
  };
  const addresses = machines.flatMap((machine) => {
    const nics = nicsOf(machine);
    const known = staticAddresses(nics);
    if (known.length === 0 && nics.some((nic) => FAMILIES.some((family) => nic[family].mode === "dhcp"))) {
      const byGroup = hasGroups && group === null ? ", or its firewall" : "";
      unknown(
        `node ${machine.node}, which DHCP chooses`,
        `Give it static ones, or name its network${byGroup} instead.`,
      );
    }
    return known;
  });
  return [...new Set(addresses)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}
