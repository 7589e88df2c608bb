import type { Assigned, MachineRecord } from "./record.ts";

function withDefaults<T extends object>(main: T, spare: T): T {
  return { ...spare, ...Object.fromEntries(Object.entries(main).filter(([, value]) => value !== undefined)) };
}

function unite<T extends { id: string }>(main: T[], spare: T[], fill: (main: T, spare: T) => T): T[] {
  const filled = main.map((item) => {
    const other = spare.find(({ id }) => id === item.id);
    return other ? fill(item, other) : item;
  });
  return [...filled, ...spare.filter((item) => !main.some(({ id }) => id === item.id))];
}

function fillMachine(main: MachineRecord, spare: MachineRecord, images: Assigned["images"]): MachineRecord {
  const platformOf = (id: string): string | undefined => images.get(id)?.platform;
  return {
    ...withDefaults(main, spare),
    defaults: main.generation === spare.generation ? Math.min(main.defaults, spare.defaults) : main.defaults,
    cdDrive: main.cdDrive || (main.generation === spare.generation && spare.cdDrive),
    protect: [...new Set([...main.protect, ...spare.protect])],
    disks: unite(main.disks, spare.disks, (disk, other) => {
      if (main.generation !== spare.generation) return disk;
      const missing = other.images.filter((id) => !disk.images.some((held) => platformOf(held) === platformOf(id)));
      return { ...disk, images: [...disk.images, ...missing] };
    }),
    nics: unite(main.nics, spare.nics, withDefaults),
  };
}

function fillMap<T>(main: Map<string, T>, spare: Map<string, T>, fill: (main: T, spare: T) => T): Map<string, T> {
  const filled = new Map(main);
  for (const [key, other] of spare) {
    const item = main.get(key);
    filled.set(key, item === undefined ? other : fill(item, other));
  }
  return filled;
}

/** Everything in `main`, with whatever it lacks taken from `spare`. */
export function fillGaps(main: Assigned, spare: Assigned): Assigned {
  const images = fillMap(main.images, spare.images, (image) => image);
  return {
    firstHost: main.firstHost ?? spare.firstHost,
    hosts: fillMap(main.hosts, spare.hosts, (uri) => uri),
    images,
    networks: fillMap(main.networks, spare.networks, withDefaults),
    clusters: fillMap(main.clusters, spare.clusters, withDefaults),
    balancers: fillMap(main.balancers, spare.balancers, withDefaults),
    machines: fillMap(main.machines, spare.machines, (machine, other) => fillMachine(machine, other, images)),
  };
}
