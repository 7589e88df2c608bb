import {
  type ArgumentEdit,
  blocksOf,
  type Cost,
  isUnknown,
  type PlanObject,
  type PlanValue,
} from "@topoform/exporters/costs";
import { NOT_YET_KNOWN } from "../../values.ts";

const UNITS = "KMGT";

/** `32G`, or a bare number of gibibytes, in kibibytes. */
export function kibibytes(size: PlanValue | undefined): number {
  const [, number, unit] = /^([\d.]+)([KMGT]?)/i.exec(`${size}`) ?? [];
  return Number(number) * 1024 ** UNITS.indexOf(unit?.toUpperCase() || "G");
}

/** In 2.x a disk's `type` is its bus, and in 3.x the kind of drive. */
const isEarly = ({ type }: PlanObject): boolean => /^(ide|sata|scsi|virtio)$/.test(`${type}`);

/** A VM's drives by slot, from the list `disk` or the tree `disks`. Each has the `type` of 3.x. */
function drivesOf(values: PlanObject): Map<string, PlanObject> {
  const flat = blocksOf(values.disk).map((drive, position): [string, PlanObject] => {
    if (isEarly(drive))
      return [`${drive.type}${position}`, { ...drive, type: drive.media === "cdrom" ? "cdrom" : "disk" }];
    return [`${drive.slot}`, { ...drive, type: drive.passthrough ? "passthrough" : drive.type || "disk" }];
  });
  const buses = blocksOf(values.disks).flatMap((tree) => Object.values(tree).flatMap(blocksOf));
  const nested = buses.flatMap(Object.entries).flatMap(([slot, held]) =>
    blocksOf(held)
      .flatMap(Object.entries)
      .flatMap(([type, drives]) =>
        (drives === true ? [{}] : blocksOf(drives)).map((drive): [string, PlanObject] => [slot, { ...drive, type }]),
      ),
  );
  return new Map([...nested, ...flat]);
}

/** The disks that go with a VM. A clone has its template's, and an ignored slot may hold one. */
export function disksOf(values: PlanObject): string[] {
  const slots = [...drivesOf(values)].filter(([, { type }]) => isUnknown(type) || type === "disk" || type === "ignore");
  return slots.length === 0 && (values.clone || values.clone_id) ? ["@boot"] : slots.map(([slot]) => `@${slot}`);
}

const TOLD = ["size", "storage", "format", "id", "linked_disk_id", "slot", "file", "volume", "storage_type"];

function oneDisk(
  slot: string,
  old: PlanObject,
  disk: PlanObject,
  edit: ArgumentEdit,
  restart: (reason: string) => Cost,
): Cost[] {
  const [from, to] = [kibibytes(old.size), kibibytes(disk.size)];
  const resized = `disk ${slot} ${old.size} → ${disk.size}`;
  const early = blocksOf(edit.resource.before.values.disk).some(isEarly);
  const differs = (field: string): boolean => edit.differs(old[field], disk[field]);
  const others = Object.keys(disk).filter((field) => !TOLD.includes(field) && differs(field));
  const isAtOnce = others.every((field) => /^(backup|replicate|iops|mbps)/.test(field));
  const changed = `disk ${slot}: ${others.join(", ")} changed`;
  const costs: (Cost | false)[] = [
    to < from && early && { effect: "refused", reason: `${resized}: a disk cannot shrink` },
    to < from &&
      !early && {
        effect: "data-loss",
        reason: `${resized}: to shrink it, the provider detaches it and puts an empty disk in its place`,
        lostDisks: [`@${slot}`],
      },
    to > from && (early ? restart(resized) : { effect: "live", reason: resized }),
    differs("size") &&
      Number.isNaN(to - from) && { effect: "unknown", reason: `${resized}: a smaller size would lose it` },
    (differs("storage") || (differs("format") && Boolean(old.format && disk.format))) &&
      (early
        ? { effect: "unknown", reason: `disk ${slot} changes its storage, or takes the settings of another block` }
        : { effect: "live", reason: `disk ${slot} is copied to ${disk.storage} while it runs` }),
    others.length > 0 && (isAtOnce ? { effect: "live", reason: changed } : restart(changed)),
  ];
  return costs.filter((cost) => cost !== false);
}

function hasUnknownBlock(value: PlanValue | undefined, depth: number): boolean {
  if (value === NOT_YET_KNOWN) return true;
  return (
    depth > 0 &&
    typeof value === "object" &&
    value !== null &&
    Object.values(value).some((each) => hasUnknownBlock(each, depth - 1))
  );
}

/** The provider makes a VM's drives match the configuration, and calls it an update when one goes. */
export function diskCosts(edit: ArgumentEdit, restart: (reason: string) => Cost): Cost[] {
  const { before, after } = edit.resource;
  const [old, next] = [drivesOf(before.values), drivesOf(after.values)];
  if (hasUnknownBlock(after.values.disk, 1) || hasUnknownBlock(after.values.disks, 7) || next.has(`${NOT_YET_KNOWN}`)) {
    return [{ effect: "unknown", reason: "its disks are not known until the apply, which may remove one" }];
  }
  return [...new Set([...old.keys(), ...next.keys()])].flatMap((slot): Cost | Cost[] => {
    const [was, is] = [old.get(slot), next.get(slot)];
    if (is?.type === "ignore" || !edit.differs(was, is)) return [];
    if (was?.type === "disk" && is?.type === "disk") return oneDisk(slot, was, is, edit, restart);
    if (was?.type === "ignore")
      return { effect: "unknown", reason: `${slot} is no longer ignored, and may hold a disk` };
    if (was?.type === "disk") {
      if (blocksOf(before.values.disk).some(isEarly)) {
        return { effect: "unknown", reason: `disk ${slot} leaves the list, and the blocks after it take other disks` };
      }
      const reason = `disk ${slot} removed: it is detached, and Proxmox deletes it with the VM`;
      return { effect: "data-loss", reason, lostDisks: [`@${slot}`] };
    }
    const reason = `${is?.type ?? was?.type} ${slot} ${was ? (is ? "changed" : "removed") : "added"}`;
    // IDE and SATA drives cannot be hot-plugged, though a CD can be changed.
    const isHot = /^(scsi|virtio)/.test(slot)
      ? /disk|^1$/.test(`${after.values.hotplug}`)
      : was?.type === "cdrom" && is?.type === "cdrom";
    return isHot ? { effect: "live", reason } : restart(reason);
  });
}
