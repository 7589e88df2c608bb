import type { PlatformTraits } from "../platform-traits.ts";
import { byKey } from "../resolve/maps.ts";
import type { Disk, Topology } from "../resolve/topology.ts";
import type { PoolCapacity } from "./types.ts";

/** A function that tells how large a disk can grow: its size, else its image's, else null. */
export function diskSizer({ images }: Topology): (disk: Disk) => number | null {
  const known = byKey(images);
  return ({ size, image }) => size ?? (image && image.cluster === null ? (known.get(image.key)?.size ?? null) : null);
}

/** What the disks in each pool can grow to: on each host that has the pool, or once where it is shared. */
export function poolCapacities(topology: Topology, { isCloud, flavors }: PlatformTraits): PoolCapacity[] {
  const stores = new Map<string, Map<string | null, PoolCapacity>>();
  for (const { key, size, shared, hosts } of topology.pools) {
    const places = shared || isCloud ? [null] : hosts;
    const storeOn = (host: string | null): PoolCapacity => ({
      key,
      host,
      storage: { used: 0, total: size, limit: size },
      disks: 0,
      unsized: 0,
    });
    stores.set(key, new Map(places.map((host) => [host, storeOn(host)])));
  }
  const sizeOf = diskSizer(topology);
  for (const machine of topology.machines) {
    for (const disk of machine.disks) {
      const places = stores.get(disk.pool);
      const store = places?.get(machine.host) ?? places?.get(null);
      if (!store || flavors?.ownsDisk(disk)) continue;
      const size = sizeOf(disk);
      store.disks++;
      if (size === null) store.unsized++;
      else store.storage.used += size;
    }
  }
  return [...stores.values()].flatMap((places) => [...places.values()]);
}
