import type { DiskDesign } from "../design/design.ts";
import type { KindTraits } from "../kind-traits.ts";
import { isArchive, isFileTree } from "./archives.ts";
import { type DiskRecord, IMPLICIT_POOL } from "./assigned/record.ts";
import { type Context, extraOf, toComplete } from "./context.ts";
import { fromImageRecord, imageId } from "./images.ts";
import type { Placement } from "./machine-spec.ts";
import { diskId } from "./own-parts.ts";
import { MAX_ITEMS, numberParts } from "./parts.ts";
import { fill, type PatternFields } from "./patterns.ts";
import { itemPath } from "./specs.ts";
import type { Disk, Image, ImageSource, Pool } from "./topology.ts";

/** Where disks can live and what they can start from. */
export interface Storage {
  pools: Map<string, Pool>;
  usualPool: Pool;
  images: Map<string, Image>;
}

/** `vda` to `vdz`, then `vdaa`; and the same with `sd` or `hd`. */
export function driveName(prefix: string, number: number): string {
  let letters = "";
  for (let rest = number; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(97 + (rest % 26)) + letters;
  }
  return prefix + letters;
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
function isUsable({ platform }: Context, source: ImageSource, position: number, kind: KindTraits): boolean {
  if (kind.sharesKernel) return isFileTree(source);
  return !isArchive(source, platform) && (platform.canMakeDisk?.(source, position) ?? true);
}

/** What a disk was built from, which is what the design says now only if it has not been built before. */
function sourceOf(
  context: Context,
  storage: Storage,
  current: ImageSource | null,
  record: DiskRecord | undefined,
  position: number,
  kind: KindTraits,
): ImageSource | null {
  if (!record) return current;
  for (const id of record.images) {
    const remembered = context.assigned.images.get(id);
    if (remembered?.platform !== context.platform.name) continue;
    if (current && id === imageId(current)) return current;
    const old = fromImageRecord(id, remembered, context.name);
    if (!isUsable(context, old, position, kind)) return current;
    // Joining or leaving a cluster that supplies the image changes the operating system, and nothing of the old one is any use.
    if (old.cluster !== (current?.cluster ?? null)) return current;
    const unchanged = old.cluster === null ? storage.images.get(old.key)?.source : undefined;
    return unchanged?.revision === old.revision ? unchanged : old;
  }
  return current;
}

/** A machine's disks. `supplied` is the boot image that its cluster gives it, if any. */
export function resolveDisks(
  context: Context,
  storage: Storage,
  { spec, record, host }: Placement,
  machineFields: PatternFields,
  supplied: ImageSource | undefined,
): Disk[] {
  const { design, platform } = context;
  const list = spec.settings.disks?.slice(0, MAX_ITEMS + 1) ?? [];
  const rebuilt = record !== undefined && record.generation !== (spec.settings.generation ?? 0);
  // A new data disk does not take a removed one's place, where a platform would take it for the same disk.
  const parts = numberParts(list.map(diskId), record?.disks, { first: 0, retires: true });

  return parts.map(({ id, number, recorded }, position) => {
    const stated = list[position] as DiskDesign;
    const pool = poolOf(storage, stated, recorded, host);
    const fields = { ...machineFields, disk: id, pool: pool.key };
    const current = (position === 0 && supplied) || (storage.images.get(stated.image ?? "")?.source ?? null);
    const fresh = rebuilt && (position === 0 || platform.machinesOwnDisks);
    return toComplete<Disk>({
      id,
      name: fill(stated.name ?? design.naming?.disk ?? "{machine}-{disk}", fields),
      description: stated.description ? fill(stated.description, fields) : null,
      size: stated.size ?? null,
      pool: pool.key,
      image: fresh ? current : sourceOf(context, storage, current, recorded, position, spec.kind),
      number,
      mount: stated.mount ?? null,
      protect: stated.protect === true || spec.settings.protect === true,
      extra: extraOf(stated, platform),
      path: itemPath(spec, "disks", position),
    });
  });
}
