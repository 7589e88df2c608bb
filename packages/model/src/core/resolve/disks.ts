import type { DiskDesign } from "../design/design.ts";
import type { Platform } from "../values.ts";
import { isArchive } from "./archives.ts";
import { type DiskRecord, IMPLICIT_POOL } from "./assigned/record.ts";
import type { Context, Draft } from "./context.ts";
import { fromImageRecord } from "./images.ts";
import { extraOf } from "./maps.ts";
import { idAt, MAX_ITEMS, numberAt, type Parts, withId } from "./parts.ts";
import type { PatternFields } from "./patterns.ts";
import { isImportable, isInIsoFolder } from "./proxmox.ts";
import { itemPath } from "./specs.ts";
import type { Disk, Image, ImageSource, Pool } from "./topology.ts";

/** Where disks can live and what they can start from. */
export interface Storage {
  pools: Map<string, Pool>;
  usualPool: Pool;
  images: Map<string, Image>;
}

const SCSI = Array.from({ length: 31 }, (_, number) => `scsi${number}`);

/** `scsi0` on Proxmox; elsewhere `vda` to `vdz`, then `vdaa`. */
export function deviceName(platform: Platform, number: number): string {
  if (platform === "proxmox") return SCSI[number] ?? `scsi${number}`;
  let letters = "";
  for (let rest = number; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(97 + (rest % 26)) + letters;
  }
  return `vd${letters}`;
}

function poolOf(
  { pools, usualPool }: Storage,
  stated: DiskDesign,
  record: DiskRecord | undefined,
  host: string | null,
): Pool {
  if (pools.size === 0) return usualPool;
  const named = stated.pool === undefined ? undefined : pools.get(stated.pool);
  if (named) return named;
  const before = record && (record.pool === IMPLICIT_POOL ? usualPool : pools.get(record.pool));
  if (before && (host === null || before.hosts.includes(host))) return before;
  for (const pool of pools.values()) if (host === null || pool.hosts.includes(host)) return pool;
  return pools.values().next().value ?? usualPool;
}

/** False for an image that the rules refuse. No disk was built from one, so a correction must reach its disks. */
function isUsable(source: ImageSource, platform: Platform, position: number): boolean {
  if (isArchive(source, platform)) return false;
  return platform !== "proxmox" || (isImportable(source) && (position === 0 || !isInIsoFolder(source)));
}

/** What a disk was built from, which is what the design says now only if it has not been built before. */
function sourceOf(
  context: Context,
  storage: Storage,
  current: ImageSource | null,
  record: DiskRecord | undefined,
  position: number,
): ImageSource | null {
  if (!record) return current;
  for (const id of record.images) {
    const remembered = context.assigned.images.get(id);
    if (remembered?.platform !== context.platform) continue;
    if (current && id.endsWith(current.revision) && id.startsWith(current.key) && id[current.key.length] === "@")
      return current;
    const old = fromImageRecord(id, remembered, context.name);
    if (!isUsable(old, context.platform, position)) return current;
    // Joining or leaving a Talos cluster changes the operating system, and nothing of the old one is any use.
    if (old.cluster !== (current?.cluster ?? null)) return current;
    const unchanged = old.cluster === null ? storage.images.get(old.key)?.source : undefined;
    return unchanged?.revision === old.revision ? unchanged : old;
  }
  return current;
}

function volumeSettings({ attach, device, zone, keep }: NonNullable<DiskDesign["openstack"]>): Disk["openstack"] {
  return { attach: attach ?? "boot", device: device ?? null, zone: zone ?? null, keep: keep ?? false };
}

const USUAL_VOLUME = volumeSettings({});

const DISKS: Parts<DiskDesign> = {
  idOf: (disk, position) => disk.id ?? (position === 0 ? "root" : `disk${position + 1}`),
  firstNumber: 0,
  // A new data disk does not take a removed one's place: Proxmox would take it for the same disk.
  retires: true,
};

/** A machine's disks. `supplied` is the boot image that its cluster gives it, if any. */
export function resolveDisks(
  context: Context,
  storage: Storage,
  draft: Draft,
  fields: PatternFields,
  supplied: ImageSource | undefined,
): Disk[] {
  const { design, platform, fill } = context;
  const { spec, record, host } = draft;
  const { disks } = spec.settings;
  if (!disks) return [];
  const list = disks.length > MAX_ITEMS ? disks.slice(0, MAX_ITEMS + 1) : disks;
  const rebuilt = record !== undefined && record.generation !== (spec.settings.generation ?? 0);

  const made = new Array<Disk>(list.length);
  for (let position = 0; position < list.length; position++) {
    const stated = list[position] as DiskDesign;
    const id = idAt(DISKS, list, made, position);
    const recorded = withId(record?.disks, id);
    const number = numberAt(DISKS, list, made, position, record?.disks, recorded);
    const pattern = stated.name ?? design.naming?.disk;
    const pool = poolOf(storage, stated, recorded, host);
    const current = (position === 0 && supplied) || (storage.images.get(stated.image ?? "")?.source ?? null);
    const fresh = rebuilt && (position === 0 || platform === "proxmox");
    fields.disk = id;
    fields.pool = pool.key;
    made[position] = {
      id,
      name: pattern === undefined ? `${fields.machine}-${id}` : fill(pattern, fields),
      description: stated.description ? fill(stated.description, fields) : null,
      size: stated.size ?? null,
      pool: pool.key,
      image: fresh ? current : sourceOf(context, storage, current, recorded, position),
      number,
      device: deviceName(platform, number),
      mount: stated.mount ?? null,
      protect: stated.protect === true || spec.settings.protect === true,
      openstack: stated.openstack ? volumeSettings(stated.openstack) : USUAL_VOLUME,
      extra: extraOf(stated, platform),
      path: itemPath(spec, "disks", position),
    };
  }
  return made;
}
