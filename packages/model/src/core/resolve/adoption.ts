import type { Resolution } from "../descriptors.ts";
import type { NodeDesign } from "../design/design.ts";
import { hexHash } from "./hash.ts";
import type { Adoption, Existing } from "./topology.ts";

/** What a machine or a load balancer takes over, if the design says that it exists. `markEdits` completes it. */
export function adoptionOf(adopted: NonNullable<NodeDesign["adopted"]>[string] | undefined): Adoption | null {
  if (!adopted) return null;
  const existing = ({ id = "", from }: { id?: string; from?: string }): Existing => ({ id, from: from ?? null });
  const parts = Object.entries(adopted.parts ?? {}).map(([name, part]) => ({
    name,
    ...existing(part),
    ...(part.size && { size: part.size }),
  }));
  return { ...existing(adopted), ignore: adopted.ignore ?? [], parts, imported: "", isEdited: false };
}

/**
 * Tells which adopted machines have been edited since their import. Until a first export, nothing else records what
 * they were, so nothing could say that an edit costs a disk. What is hashed is stored, and must never change.
 */
export function markEdits({ topology, platform, machines }: Resolution): void {
  const nameOf = (items: { key: string; name: string }[], key: string | null) =>
    items.find((item) => item.key === key)?.name;
  for (const { machine, record } of machines) {
    if (!machine.adopted) continue;
    const facts = [
      [nameOf(topology.hosts, machine.host), platform.ids?.of(machine), machine.cpus, machine.memory],
      machine.disks.map(({ device, size, pool }) => [device, size, nameOf(topology.pools, pool)]),
      machine.interfaces.map(({ ipv4, ipv6 }) => [ipv4.address, ipv6.address]),
    ];
    const now = hexHash(JSON.stringify(facts));
    machine.adopted.imported = record?.imported ?? now;
    machine.adopted.isEdited = machine.adopted.imported !== now;
  }
}
