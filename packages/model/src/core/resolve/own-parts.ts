// A machine's `disk` and `interface` hold the keys in which single disks and interfaces differ from its node's.
import type { MachineDesign } from "../design/design.ts";
import type { Path } from "../values.ts";
import { merge, own } from "./maps.ts";
import type { Disk, Interface, Machine } from "./topology.ts";

/** The id of a disk that is listed at a position. */
export function diskId({ id }: { id?: string }, position: number): string {
  return id ?? (position === 0 ? "root" : `disk${position + 1}`);
}

/** Addresses and MACs are left out: a machine's own do not count up, so they are read where they are settled. */
export function withOwnParts(settings: MachineDesign): MachineDesign {
  if (!settings.disk && !settings.interface) return settings;
  return {
    ...settings,
    disks: settings.disks?.map((disk, position) => merge(disk, own(settings.disk, diskId(disk, position)) ?? {})),
    interfaces: settings.interfaces?.map((nic) => {
      const { ipv4, ipv6, mac, ...rest } = own(settings.interface, nic.id ?? nic.network ?? "") ?? {};
      return merge(nic, rest);
    }),
  };
}

/** Notes on each of a machine's disks and interfaces which keys are the machine's own. */
export function markOwnKeys({ node, index, disks, interfaces }: Machine, settings: MachineDesign): void {
  const mark = (parts: (Disk | Interface)[], kind: "disk" | "interface"): void => {
    for (const part of parts) {
      const stated = own<object>(settings[kind], part.id);
      if (stated)
        part.own = { path: ["nodes", node, "machines", `${index}`, kind, part.id], keys: Object.keys(stated) };
    }
  };
  mark(disks, "disk");
  mark(interfaces, "interface");
}

/** Where the design states a key of a disk or interface, or would. */
export function placeOf({ path, own: stated }: Disk | Interface, key: string): Path {
  return [...(stated?.keys.includes(key) ? stated.path : path), key];
}
