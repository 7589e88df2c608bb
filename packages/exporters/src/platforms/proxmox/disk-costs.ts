import type { ArgumentEdit, Cost } from "../../changes/change.ts";
import type { PlanObject } from "../../plan/plan.ts";
import { blocksOf } from "../planned.ts";
import { atNextStart, needsRestart, vmId, whileStopped } from "./restarts.ts";

/** Proxmox names volumes itself, so the design's name for one is found by its device. */
export function diskName(disk: PlanObject): string {
  return `@${disk.interface}`;
}

/** A disk that Topoform made has its id as its serial number. */
const called = (disk: PlanObject): string => `disk ${disk.serial ?? disk.interface}`;

function resizing(edit: ArgumentEdit, name: string, from: number, to: number): Cost {
  if (to < from) return { effect: "refused", reason: `${name} cannot shrink from ${from} GiB to ${to} GiB` };
  const reason = `${name} ${from} GiB → ${to} GiB`;
  // The provider grows a disk only once no restart is due.
  return needsRestart(edit) ? whileStopped(edit, reason) : { effect: "live", reason };
}

function oneDisk(edit: ArgumentEdit, old: PlanObject, disk: PlanObject): Cost[] {
  const name = called(disk);
  const differs = (field: string): boolean => edit.differs(old[field], disk[field]);
  if (differs("serial")) {
    const remedy = `apply its removal first, or run qm disk unlink ${vmId(edit)} --idlist ${disk.interface}`;
    const reason = `${name} would take over ${disk.interface} with the contents of disk ${old.serial}: ${remedy}`;
    return [{ effect: "refused", reason }];
  }
  // After the move, the provider grows it and then sends its old volume's name once more.
  if (differs("size") && differs("datastore_id"))
    return [{ effect: "refused", reason: `${name} cannot change its size and its pool at once: apply one first` }];
  const told = ["size", "path_in_datastore", "datastore_id", "import_from", "file_id"];
  const others = Object.keys({ ...old, ...disk }).filter((field) => !told.includes(field) && differs(field));
  const changed = `${name}: ${others.join(", ")} changed`;
  const atOnce = others.every((field) => ["backup", "replicate", "speed"].includes(field));
  const costs: (Cost | Cost[] | false)[] = [
    differs("size") && resizing(edit, name, Number(old.size), Number(disk.size)),
    differs("datastore_id") && whileStopped(edit, `${name} moves from ${old.datastore_id} to ${disk.datastore_id}`),
    !(old.import_from ?? old.file_id) &&
      Boolean(disk.import_from ?? disk.file_id) && {
        effect: "new-only",
        reason: `${name} exists, and never gets its image`,
      },
    differs("file_id") &&
      disk !== blocksOf(edit.after)[0] && { effect: "replace", replaces: true, label: `${name}: file_id` },
    others.length > 0 && (atOnce ? { effect: "live", reason: changed } : atNextStart(edit, { reason: changed })),
  ];
  return costs.flatMap((cost) => cost || []);
}

function isHotPlugged({ resource }: ArgumentEdit, disk: PlanObject): boolean {
  return /^(scsi|virtio)/.test(`${disk.interface}`) && /disk|1/.test(`${resource.before.values.hotplug ?? "disk"}`);
}

function addedDisk(edit: ArgumentEdit, disk: PlanObject): Cost | Cost[] {
  if (blocksOf(edit.resource.before.values.initialization)[0]?.interface === disk.interface)
    return { effect: "refused", reason: `${called(disk)} needs ${disk.interface}, where its cloud-init drive is` };
  const reason = `${called(disk)} added`;
  return isHotPlugged(edit, disk) ? { effect: "live", reason } : atNextStart(edit, { reason });
}

function removedDisk(disk: PlanObject, successor: PlanObject | undefined): Cost {
  const reason = successor
    ? `${called(disk)} goes from ${disk.interface} to ${successor.interface}, and the provider puts a new one there: to keep it, first shut down, detach it in Proxmox and attach it as ${successor.interface}`
    : `${called(disk)} removed`;
  return { effect: "data-loss", reason, lostDisks: [diskName(disk)] };
}

/** The provider knows a disk by its interface, and calls it an update when one goes. */
export function diskCosts(edit: ArgumentEdit): Cost[] {
  const byInterface = (list: PlanObject[]): Map<unknown, PlanObject> =>
    new Map(list.map((disk) => [disk.interface, disk]));
  const [before, after] = [byInterface(blocksOf(edit.before)), byInterface(blocksOf(edit.after))];
  const removed = [...before.values()].filter((disk) => !after.has(disk.interface));
  return [
    ...removed.map((disk) =>
      removedDisk(
        disk,
        [...after.values()].find(({ serial }) => serial && serial === disk.serial),
      ),
    ),
    ...removed.flatMap((disk) =>
      isHotPlugged(edit, disk) ? [] : atNextStart(edit, { reason: `${disk.interface} stays plugged in while it runs` }),
    ),
    ...[...after.values()].flatMap((disk) => {
      const old = before.get(disk.interface);
      return old ? oneDisk(edit, old, disk) : addedDisk(edit, disk);
    }),
  ];
}
