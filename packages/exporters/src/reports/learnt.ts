import { type Interface, type Machine, parseAddress, type Topology } from "@topoform/model";
import type { MachineDrift } from "../state/drift.ts";
import type { LearntAddress } from "../state/fields.ts";

function filled(nic: Interface, learnt: LearntAddress[], prefixOf: (family: "ipv4" | "ipv6") => number | null) {
  const own = learnt.filter((each) => each.interface === nic.id && parseAddress(each.address));
  const floating = own.find(({ source }) => source === "floating");
  const leased = (family: "ipv4" | "ipv6"): Interface["ipv4"] => {
    const lease = own.find(
      ({ source, address }) => source !== "floating" && address.includes(":") === (family === "ipv6"),
    );
    const isOpen = lease && nic[family].mode === "dhcp";
    return isOpen
      ? { ...nic[family], address: lease.address, prefix: nic[family].prefix ?? prefixOf(family) }
      : nic[family];
  };
  return { ...nic, ipv4: leased("ipv4"), ipv6: leased("ipv6"), floatingIp: floating?.address ?? nic.floatingIp };
}

/** A topology for inventories, with the DHCP leases and floating IPs that a state holds. */
export function withLearntAddresses(topology: Topology, drift: readonly MachineDrift[]): Topology {
  const learnt = new Map(drift.map(({ key, addresses }) => [key, addresses]));
  const networks = new Map(topology.networks.map((network) => [network.key, network]));
  const machines = topology.machines.map(
    (machine): Machine => ({
      ...machine,
      interfaces: machine.interfaces.map((nic) =>
        filled(nic, learnt.get(machine.id) ?? [], (family) => networks.get(nic.network)?.[family]?.prefix ?? null),
      ),
    }),
  );
  return { ...topology, machines };
}
