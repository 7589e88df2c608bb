import type { ClusterType, Platform } from "../../values.ts";
import type { Field } from "../field.ts";

/** One place of the format, with the type that a Design holds there. */
export interface Schema<T> {
  field: Field;
  /** Never set: it only carries the type. */
  output?: T;
}

export type Output<S> = S extends Schema<infer T> ? T : never;

export type Shape = Record<string, Schema<unknown>>;

/** What can have a block of settings for each platform. `site` is the design itself. */
export type Holder =
  "site" | "host" | "pool" | "image" | "network" | "firewall" | "cluster" | "balancer" | "node" | "disk" | "interface";

/** A platform's own keys, besides `extra`. */
export type Blocks = Partial<Record<Holder, Shape>>;

/** The keys of a cluster, or of its members, that only some types of cluster have. */
export const CLUSTER_TYPE_KEYS = ["config", "kubectl", "patches", "extensions", "kubernetes"] as const;
export type ClusterTypeKey = (typeof CLUSTER_TYPE_KEYS)[number];

/** What the format needs to know of a platform. */
export interface PlatformFormat {
  name: Platform;
  /** Its full name, for menus and headings. */
  label: string;
  blocks: Blocks;
  /**
   * A cloud places machines itself, and has no hosts to draw. It gives each interface a port, with a MAC and an address
   * that the apply can read back. It runs the routers and DHCP, and has floating IPs.
   */
  isCloud: boolean;
  hasFirewalls: boolean;
  /** A device can be named by a mapping in place of its PCI address. */
  hasDeviceMappings?: boolean;
  /** A host can start its machines in a given order. */
  hasStartOrder?: boolean;
  /** It also runs machines that share their host's kernel. */
  hasContainers?: boolean;
}

/** What the format needs to know of a type of cluster. */
export interface ClusterFormat {
  name: ClusterType;
  label: string;
  keys: readonly ClusterTypeKey[];
  /** The releases that the palette and the fixes offer. */
  versions: { version: string; kubernetes?: string };
}

/** What the format needs to know of a kind of machine. */
export interface KindFormat {
  name: string;
  /** The keys that it adds to a node, and to each of its disks and interfaces. */
  keys(extensions: Extensions): Partial<Record<"node" | "disk" | "interface", Shape>>;
}

/** What the descriptors add to the format. */
export interface Extensions {
  platforms: readonly PlatformFormat[];
  clusterTypes: readonly ClusterFormat[];
  machineKinds: readonly KindFormat[];
}

export const isCloud = (platform: PlatformFormat): boolean => platform.isCloud;
export const hasHosts = (platform: PlatformFormat): boolean => !platform.isCloud;
export const hasFirewalls = (platform: PlatformFormat): boolean => platform.hasFirewalls;

/** Limits a field to the platforms that pass a test. */
export function onlyOn(
  { platforms }: Extensions,
  test: (platform: PlatformFormat) => unknown,
): { platforms: Platform[] } {
  return { platforms: platforms.filter(test).map(({ name }) => name) };
}

/** Limits a field to the types of cluster that have a key. */
export function onlyFor({ clusterTypes }: Extensions, key: ClusterTypeKey): { clusterTypes: ClusterType[] } {
  return { clusterTypes: clusterTypes.filter(({ keys }) => keys.includes(key)).map(({ name }) => name) };
}
