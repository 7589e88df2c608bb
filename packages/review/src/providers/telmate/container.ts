import { type ArgumentEdit, blocksOf, type Cost, costing, type PlanObject } from "@topoform/exporters/costs";
import type { Rules } from "../../rules.ts";
import { NOT_YET_KNOWN } from "../../values.ts";
import { kibibytes } from "./disks.ts";
import { power } from "./vm.ts";

/** A mount point whose storage is a path is the host's own folder. */
const isVolume = ({ storage, volume }: PlanObject): boolean =>
  ![storage, volume].some((name) => `${name}`.startsWith("/"));

function resize(name: string, from: PlanObject["size"] | undefined, to: PlanObject["size"] | undefined): Cost {
  const reason = `${name} ${from} → ${to}`;
  return kibibytes(to) < kibibytes(from)
    ? { effect: "refused", reason: `${reason}: a disk cannot shrink` }
    : { effect: "live", reason };
}

/** The provider knows a mount point by its key, and detaches one whose slot or volume changes. */
function mountPoints({ before, after, differs }: ArgumentEdit): Cost[] {
  if (after === NOT_YET_KNOWN) return [{ effect: "unknown", reason: "its mount points are not known until the apply" }];
  const costs = blocksOf(before).flatMap((old): Cost[] => {
    const name = `mp${old.slot}`;
    const next = blocksOf(after).find(({ key }) => !differs(key, old.key));
    if (next && !differs(next.slot, old.slot) && !(next.volume && differs(next.volume, old.volume))) {
      return differs(old.size, next.size) ? [resize(`mount point ${name}`, old.size, next.size)] : [];
    }
    if (!isVolume(old)) return [];
    if (next && !differs(next.volume, old.volume))
      return [{ effect: "unknown", reason: `mount point ${name} is detached, to be attached in another slot` }];
    const fate = next ? "takes the volume of the block that stood at its place, and its own is" : "removed: it is";
    const reason = `mount point ${name} ${fate} detached, and Proxmox deletes it with the container`;
    return [{ effect: "data-loss", reason, lostDisks: [`@${name}`] }];
  });
  return [...costs, { effect: "live", reason: "mount points changed" }];
}

/** `proxmox_lxc`. The provider never restarts one. */
export const CONTAINER: Rules = {
  noun: "container",
  kind: "machine",
  namedBy: ["hostname"],
  computed: "unused current_node",
  vital: ["start", "rootfs.0.size"],
  disks: ({ values }) => [
    "@rootfs",
    ...blocksOf(values.mountpoint)
      .filter(isVolume)
      .map(({ slot }) => `@mp${slot}`),
  ],
  edits: {
    ...costing(null, "bwlimit force full ignore_unpack_errors restore timeouts unique"),
    ...costing(
      { effect: "live" },
      "cores cpulimit cpuunits description hagroup hastate hookscript hostname network onboot pool protection startup swap tags",
    ),
    ...costing(
      ({ path }) => ({ effect: "manual", reason: `${path} changed, which waits until you restart it` }),
      "arch cmode console features nameserver ostype searchdomain tty",
    ),
    memory: { effect: "live", label: "memory", unit: "MiB" },
    start: power,
    mountpoint: mountPoints,
    "rootfs.*.size": ({ before, after }) => resize("root disk", before, after),
  },
};

/** `proxmox_lxc_disk`. */
export const CONTAINER_DISK: Rules = {
  noun: "mount point",
  kind: "disk",
  computed: "volume",
  vital: ["size"],
  disks: ({ values }) => (isVolume(values) ? ["@"] : []),
  edits: { size: ({ before, after }) => resize("size", before, after) },
};
