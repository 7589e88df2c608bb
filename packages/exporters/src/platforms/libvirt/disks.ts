import { type Disk, GiB, type Machine } from "@topoform/model";
import {
  at,
  type Expr,
  type Extras,
  equals,
  get,
  ifSet,
  loop,
  type ModuleBuilder,
  type Type,
  t,
  text,
  times,
  type Values,
  when,
} from "../../program/index.ts";
import { ignored } from "./extras.ts";
import type { Context } from "./host-module.ts";
import { backingOf, checkedHash, driverFormat, fileEnding, hashCheck, imageLabel, volumeTarget } from "./images.ts";
import { libvirt } from "./provider.ts";

/** virtio passes on this many characters of a serial number. */
const SERIAL_LENGTH = 20;

/** The serial number by which a guest finds a data disk. */
export function serialOf(disk: Disk): string {
  return disk.id.length <= SERIAL_LENGTH ? disk.id : disk.device;
}

export function hasThread({ iothread, bus }: Disk): boolean {
  return iothread && bus === "virtio";
}

/** One entry of the machine module's `disks`. */
export function diskArguments(
  disk: Disk,
  order: number | null,
  machine: Machine,
  { topology, guests, extras }: Context,
): Values {
  const backing = backingOf(disk);
  const copied = backing ? null : disk.image;
  const format = copied ? driverFormat(copied) : "qcow2";
  const file = `${disk.name}.${fileEnding(format)}`;
  const size = disk.size ?? (backing && (topology.images.find(({ key }) => key === backing.key)?.size ?? 0));
  // GiB are exact, being a power of two, but long in print unless the size is round.
  const isRound = size !== null && size % (GiB / 4) === 0;
  return {
    id: disk.id,
    device: disk.device,
    bus: disk.bus,
    pool: disk.pool,
    name: file === `${machine.name}-${disk.id}.qcow2` ? null : file,
    size_gib: isRound ? size / GiB : null,
    size_bytes: isRound ? null : size,
    image: backing && imageLabel(backing),
    copy_of: copied && guests.imageUrl(copied),
    sha256: copied && checkedHash(copied),
    format,
    serial: disk === machine.disks[0] ? null : serialOf(disk),
    cache: disk.cache,
    discard: disk.discard === null ? null : disk.discard ? "unmap" : "ignore",
    ssd: disk.ssd,
    iothread: hasThread(disk),
    protect: disk.protect,
    ...extras.disk.valuesOf(disk.extra),
    boot_order: order,
  };
}

/** The type of `diskArguments`. */
export function diskType(extras: Extras): Type {
  return t.object(
    {
      id: t.string,
      device: t.string,
      bus: t.optional(t.string, "virtio"),
      pool: t.string,
      name: t.optional(t.string),
      size_gib: t.optional(t.number),
      size_bytes: t.optional(t.number),
      image: t.optional(t.string),
      copy_of: t.optional(t.string),
      sha256: t.optional(t.string),
      format: t.optional(t.string, "qcow2"),
      serial: t.optional(t.string),
      cache: t.optional(t.string),
      discard: t.optional(t.string),
      ssd: t.optional(t.bool, false),
      iothread: t.optional(t.bool, false),
      boot_order: t.optional(t.number),
      protect: t.optional(t.bool, false),
      ...extras.fields(),
    },
    "Disk",
  );
}

/** The host's file for a disk's or CD-ROM's `image`. */
export function imageFile(host: Expr, drive: Expr): Expr {
  return at(get(host, "images"), text`${get(drive, "pool")}/${get(drive, "image")}`);
}

/** Declares the disks' volumes, and gives them by id. */
export function writeDisks(
  m: ModuleBuilder,
  { name, host, disks, generation }: Record<"name" | "host" | "disks" | "generation", Expr>,
  { topology, extras }: Context,
): Expr {
  const volume = (disk: Expr): Values => ({
    name: ifSet(get(disk, "name"), (own) => own, text`${name}-${get(disk, "id")}.qcow2`),
    pool: at(get(host, "pools"), get(disk, "pool")),
    capacity: ifSet(
      get(disk, "size_gib"),
      (size) => times(times(times(size, 1024), 1024), 1024),
      get(disk, "size_bytes"),
    ),
    target: volumeTarget(get(disk, "format")),
    backing_store: ifSet(get(disk, "image"), () => ({
      path: get(imageFile(host, disk), "path"),
      format: { type: get(imageFile(host, disk), "format") },
    })),
    create: ifSet(get(disk, "copy_of"), (url) => ({ content: { url } })),
  });
  return m.resource(libvirt, "libvirt_volume", "disk", {
    comment:
      "The provider cannot update a volume. To grow one, raise its size in the design: Topoform gives the command.",
    forEach: loop(disks, { as: "disk", key: (disk) => get(disk, "id"), value: (disk) => disk }),
    args: ({ value }) => extras.disk.merge(volume(value), (field) => get(value, field)),
    ignore: ignored(
      ["capacity", "target", "backing_store", "create"],
      topology.machines.flatMap((machine) => machine.disks),
    ),
    // Never the image's path or id: uploading a deleted image again would then wipe every disk on it.
    replaceWhen: ({ key, value }) => ({
      generation: when(equals(key, get(at(disks, 0), "id")), generation, FIRST_GENERATION),
      image: ifSet(get(value, "image"), () => get(imageFile(host, value), "revision"), ""),
    }),
    requires: ({ value }) => [hashCheck(get(value, "copy_of"), get(value, "sha256"))],
    protect: ({ value }) => get(value, "protect"),
  });
}

/** The generation of a machine that was never rebuilt, and of every disk but the first. */
export const FIRST_GENERATION = 0;
