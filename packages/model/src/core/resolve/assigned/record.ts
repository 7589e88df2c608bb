import type { ClusterType, Platform } from "../../values.ts";
import type { ImageSource } from "../topology.ts";

/** `assigned`, read: every choice that Topoform has made for a design. docs/format.md gives the stored form. */
export interface Assigned {
  firstHost: string | undefined;
  /** The URI of each host that has a connection of its own and may hold something. */
  hosts: Map<string, string>;
  /** By `KEY@REVISION`. */
  images: Map<string, ImageRecord>;
  /** By `NETWORK`, or `NETWORK.HOST` for a host's own subnet. */
  networks: Map<string, NetworkRecord>;
  clusters: Map<string, ClusterRecord>;
  balancers: Map<string, Pick<ClusterRecord, "vip">>;
  machines: Map<string, MachineRecord>;
}

/** Stands for the host of a design that declares none. No key can be spelt so. */
export const IMPLICIT_HOST = "_";
/** Stands for the platform's usual pool. */
export const IMPLICIT_POOL = "";
/** In `protect`: the whole machine. */
export const WHOLE_MACHINE = "*";

export interface MachineRecord {
  slot: number | undefined;
  host: string | undefined;
  vmid: number | undefined;
  macPrefix: string | undefined;
  /** A CPU list. */
  pin: string | undefined;
  flavor: { name: string; cpus: number; memory: number } | undefined;
  generation: number;
  /** See `Machine.defaults`. */
  defaults: number;
  /** It has had an ISO, and keeps the drive. */
  cdDrive: boolean;
  /** Disk ids, or the whole machine. */
  protect: string[];
  disks: DiskRecord[];
  nics: NicRecord[];
  /** See `Adoption.imported`. */
  imported: string | undefined;
  /** Words of a later release, kept as they are. */
  unknown: string[];
}

export interface DiskRecord {
  id: string;
  number: number;
  pool: string;
  /** Keys of `Assigned.images`: at most one for each platform. */
  images: string[];
}

export interface NicRecord {
  id: string;
  number: number;
  /** Only a MAC that was once stated; others follow from the prefix or the pattern. */
  mac: string | undefined;
  /** With the prefix length, which tells the address's offset once its network has another CIDR. */
  ipv4: string | undefined;
  ipv6: string | undefined;
}

/** The image that a cluster supplies has a word named after the cluster's type, which gives its release. */
export interface ImageRecord extends Partial<Record<ClusterType, string>> {
  platform: Platform;
  /** Only where it is not the default. */
  name?: string;
  url?: string;
  existing?: string;
  sha256?: string;
  format?: string;
  template?: string;
  template_name?: string;
  host?: string;
  cloud_init?: string;
  extensions?: string;
}

/** The release of a cluster's own image: one that has no other source. */
export function recordedRelease(record: ImageRecord): ImageSource["release"] {
  const { platform, name, url, existing, sha256, format, template, host, cloud_init, extensions, ...rest } = record;
  const [type, version] = Object.entries(rest).find(([, value]) => value !== undefined) ?? [];
  if (version === undefined || (url ?? existing ?? template ?? record.template_name) !== undefined) return null;
  return { type: type as ClusterType, version, extensions: extensions?.split("+") ?? [] };
}

export interface NetworkRecord {
  dhcp4?: string;
  dhcp6?: string;
  host4?: string;
  host6?: string;
}

export interface ClusterRecord {
  founder?: string;
  vip?: string;
  /** See `ClusterState`. */
  defaults?: string;
  version?: string;
  kubernetes?: string;
}

/** The record of a design that was never locked. */
export function emptyAssigned(): Assigned {
  return {
    firstHost: undefined,
    hosts: new Map(),
    images: new Map(),
    networks: new Map(),
    clusters: new Map(),
    balancers: new Map(),
    machines: new Map(),
  };
}

/** The record of a machine that nothing was chosen for. */
export function emptyMachineRecord(): MachineRecord {
  return {
    slot: undefined,
    host: undefined,
    vmid: undefined,
    macPrefix: undefined,
    pin: undefined,
    flavor: undefined,
    generation: 0,
    defaults: 1,
    cdDrive: false,
    protect: [],
    disks: [],
    nics: [],
    imported: undefined,
    unknown: [],
  };
}

/** Splits `web.1`, `lan.kvm-1` or `os@1a2b3c4d` into the key and the rest, separator included. */
export function splitKey(id: string): [key: string, rest: string] {
  const at = id.search(/[.@]/);
  return at < 0 ? [id, ""] : [id.slice(0, at), id.slice(at)];
}
