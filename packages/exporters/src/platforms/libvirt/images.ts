import type { Disk, ImageSource, Machine, Topology } from "@topoform/model";
import { type Expr, equals, fn, ifSet, type Value, when } from "../../program/index.ts";
import { isRemote } from "../limits.ts";

/** Where libvirt keeps its `default` pool. */
const USUAL_FOLDER = "/var/lib/libvirt/images";

/**
 * One revision of an image in one pool. Each pool has its own copy for the disks in it,
 * so that no disk depends on a pool other than its own.
 */
export interface StoredImage {
  /** `POOL/IMAGE-REVISION`. */
  key: string;
  pool: string;
  source: ImageSource;
}

/** What machines call an image. Old and new revisions live side by side. */
export function imageLabel(source: ImageSource, key = source.key): string {
  return `${key}-${source.revision}`;
}

/** The image that a disk is a thin layer over. Null for blank disks and plain copies. */
export function backingOf({ image, size }: Disk): ImageSource | null {
  return image && (size !== null || image.existing) ? image : null;
}

/** The pool of a machine's CD-ROMs: its boot disk's, or else the first on its host. */
export function homePool(machine: Machine, topology: Topology): string {
  const onHost = topology.pools.find((pool) => pool.hosts.includes(machine.host ?? ""));
  return machine.disks[0]?.pool ?? (onHost ?? topology.pools[0])?.key ?? "";
}

/** The base images and ISOs that these machines need on their host. */
export function storedImages(machines: Machine[], topology: Topology): StoredImage[] {
  const images = new Map<string, StoredImage>();
  const need = (source: ImageSource | null, pool: string): void => {
    const key = source && `${pool}/${imageLabel(source)}`;
    if (source && key && !images.has(key)) images.set(key, { key, pool, source });
  };
  for (const machine of machines) {
    for (const disk of machine.disks) need(backingOf(disk), disk.pool);
    for (const disc of [machine.iso, machine.drivers]) if (disc) need(disc, homePool(machine, topology));
  }
  return [...images.values()];
}

/** The provider cannot look a volume up, so an existing image goes by its path. */
export function existingPath({ source, pool }: StoredImage, topology: Topology): string {
  if (source.name.startsWith("/")) return source.name;
  const folder = topology.pools.find(({ key, existing }) => key === pool && existing)?.libvirt.path;
  return `${(folder ?? USUAL_FOLDER).replace(/\/+$/, "")}/${source.name}`;
}

/** AppArmor lets QEMU read images by these endings. */
export function fileEnding(format: ImageSource["format"]): string {
  return format === "raw" ? "img" : format;
}

/** The format that QEMU reads an image in. */
export function driverFormat(source: ImageSource): "qcow2" | "raw" {
  return source.format === "qcow2" ? "qcow2" : "raw";
}

/** A volume's `target`. Raw contents state no format: libvirt may find them to be an ISO, and fail the apply. */
export function volumeTarget(format: Expr): Value {
  return when(equals(format, "qcow2"), { format: { type: "qcow2" } });
}

/** The SHA-256 that an upload is checked against. The provider checks none, so only a file at hand can be. */
export function checkedHash({ sha256, url }: ImageSource): string | null {
  return sha256 && url && !isRemote(url) ? sha256.toLowerCase() : null;
}

/** The precondition that a file has its hash. A file that has gone cannot be uploaded, and passes. */
export function hashCheck(url: Expr, sha256: Expr): { condition: Value; message: Value } {
  return {
    condition: ifSet(sha256, (hash) => fn.contains([hash, ""], fn.fileSha256(fn.replace(url, "file://", ""))), true),
    message: "An image's file does not have the sha256 that the design gives it.",
  };
}
