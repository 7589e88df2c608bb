// biome-ignore-all lint/suspicious/noEmptyInterface: the descriptors' folders fill them in

/** A plain value, as YAML and JSON hold it. */
export type Json = string | number | boolean | null | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

/** A place in a design: map keys and list positions from its root, such as `["nodes", "web", "disks", 0]`. */
export type Path = readonly (string | number)[];

// Each folder of platforms/, clusters/ and machines/ adds itself to one of these, by declaration merging.

/** The keys of each platform's blocks in a design. */
export interface PlatformBlocks {}
export interface ClusterTypes {}
/** The keys that the kinds of machine add to a node, a disk and an interface. */
export interface MachineKindKeys {}
export interface DiskKindKeys {}
export interface InterfaceKindKeys {}
/** What they add to a topology's machines, disks and interfaces. */
export interface MachineKindParts {}
export interface DiskKindParts {}
export interface InterfaceKindParts {}

export type Platform = keyof PlatformBlocks;
export type ClusterType = keyof ClusterTypes;

export const FAMILIES = ["ipv4", "ipv6"] as const;
export type Family = (typeof FAMILIES)[number];

export const BUSES = ["virtio", "scsi", "sata", "ide"] as const;
export type Bus = (typeof BUSES)[number];

export const KiB = 1024;
export const MiB = 1024 * KiB;
export const GiB = 1024 * MiB;
export const TiB = 1024 * GiB;

/** The cloud image for a design that has none. `size` is its virtual size. */
export const USUAL_IMAGE = {
  key: "debian-13",
  label: "Debian 13",
  url: "https://cloud.debian.org/images/cloud/trixie/latest/debian-13-generic-amd64.qcow2",
  size: "3 GiB",
} as const;
