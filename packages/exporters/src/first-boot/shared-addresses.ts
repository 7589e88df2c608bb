import type { Interface, Machine, Topology } from "@topoform/model";

/** The virtual IPs that a machine may answer for on one interface. Ports need them before any guest is described. */
export function sharedAddresses({ clusters }: Topology, machine: Machine, nic: Interface): string[] {
  const cluster = clusters.find(({ key }) => key === machine.cluster?.key);
  const first = machine.interfaces.find(({ network }) => network === cluster?.network);
  return cluster?.vip && machine.cluster?.role === "control-plane" && nic === first ? [cluster.vip] : [];
}
