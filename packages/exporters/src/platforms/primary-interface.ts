import type { Interface, Machine, Topology } from "@topoform/model";

/** The interface on a machine's cluster's network. */
export function clusterInterface(topology: Topology, machine: Machine): Interface | undefined {
  const network = topology.clusters.find((cluster) => cluster.key === machine.cluster?.key)?.network;
  return machine.interfaces.find((nic) => nic.network === network);
}

/** The interface on which whoever applies is likeliest to reach a machine. */
export function primaryInterface(topology: Topology, machine: Machine): Interface | undefined {
  const { interfaces } = machine;
  return (
    interfaces.find((nic) => nic.floatingIp) ??
    clusterInterface(topology, machine) ??
    interfaces.find((nic) => nic.ipv4.defaultRoute && nic.ipv4.address) ??
    interfaces.find((nic) => nic.ipv4.address ?? nic.ipv6.address) ??
    interfaces[0]
  );
}
