import type { Difference, LearntAddress, MachineDrift } from "@topoform/exporters";

/** "memory: 4 GiB in the state, 2 GiB in the design" */
export function differenceWords({ field, label, designed, running }: Difference): string {
  if (field === "machine") return running === null ? "does not run" : "runs, and is not in the design";
  if (running === null) return `${label}: designed, and not on the machine`;
  if (designed === null) return `${label}: on the machine, and not in the design`;
  return `${label}: ${running} in the state, ${designed} in the design`;
}

export const ADDRESS_SOURCES: Record<LearntAddress["source"], string> = {
  agent: "from the guest agent",
  dhcp: "from DHCP",
  floating: "floating",
};

/** What a machine has learnt since it booted, IPv4 first. */
export function learntAddresses(machine: MachineDrift | undefined): string[] {
  const addresses = machine?.addresses.map(({ address }) => address) ?? [];
  return addresses.sort((a, b) => Number(a.includes(":")) - Number(b.includes(":")));
}
