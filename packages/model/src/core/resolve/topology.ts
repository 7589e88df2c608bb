import type {
  ClusterType,
  DiskKindParts,
  Family,
  InterfaceKindParts,
  JsonObject,
  MachineKindParts,
  Path,
  Platform,
} from "../values.ts";
import type { ClusterState } from "./cluster/state.ts";

/**
 * A design with nothing left open. It is plain data, so it crosses to and from a worker.
 *
 * Sizes are bytes. Addresses and MACs are canonical text: lower case, IPv6 compressed. Name patterns are filled in.
 * What is unknown, absent or could not be resolved is null. Collections keep the file's order.
 *
 * Each platform and each kind of machine adds its own parts to these interfaces, by declaration merging.
 */
export interface Topology {
  name: string;
  description: string | null;
  platform: Platform;
  access: { user: string | null; sshKeys: string[]; hasPassword: boolean };
  /** Never empty: a design without hosts has one, of unknown size. */
  hosts: Host[];
  /** Holds the platform's usual pool, marked `implicit`, when the design has none. */
  pools: Pool[];
  images: Image[];
  networks: Network[];
  firewalls: Firewall[];
  clusters: Cluster[];
  nodes: MachineGroup[];
  balancers: Balancer[];
  /** Nodes in file order, machines by index. */
  machines: Machine[];
  /** Addresses in a user's old state that the export forgets. */
  release: string[];
  /** What `assigned` holds that could not be honoured. The rules report it. */
  leftovers: Leftovers;
}

export interface Leftovers {
  unreadable: Path[];
  /** Protected machines that the design has dropped, or protected disks of a machine that it still has. */
  protected: { machine: string; disk: string | null }[];
}

/** Who gave a value: the user, `assigned`, or this run of `resolve`. */
export type Origin = "stated" | "assigned" | "chosen";

/** What everything with a key has. */
export interface Item {
  key: string;
  /** What the platform calls it. */
  name: string;
  description: string | null;
  formerly: string[];
  /** The `extra` of the design's platform. */
  extra: JsonObject | null;
}

export interface Host extends Item {
  implicit: boolean;
  cpus: number | null;
  memory: number | null;
  reserve: number;
  overcommit: { cpus: number; memory: number };
  /** The threads of each NUMA node. */
  numa: number[][];
  address: string | null;
}

export interface Pool extends Item {
  implicit: boolean;
  existing: boolean;
  shared: boolean;
  size: number | null;
  /** Keys of the hosts that have it. */
  hosts: string[];
}

/** Where a disk's first contents come from. */
export interface ImageSource {
  /** The image's key. The design may no longer have it. */
  key: string;
  name: string;
  url: string | null;
  existing: boolean;
  sha256: string | null;
  format: "qcow2" | "raw" | "iso";
  /** A machine to clone, by its id or else its name, and the host that holds it. */
  template: { vmid: number | null; name?: string; host: string | null } | null;
  /** Set when a cluster supplies the image; it then has no URL here. */
  cluster: string | null;
  /** What a cluster's image was built from. */
  release: { type: ClusterType; version: string | null; extensions: string[] } | null;
  hasCloudInit: boolean;
  /** Eight hex digits that differ whenever the contents may. */
  revision: string;
}

export interface Image extends Item {
  source: ImageSource;
  /** Virtual size. */
  size: number | null;
  hasCloudInit: boolean;
}

export type NetworkMode = "isolated" | "nat" | "routed" | "bridge" | "existing";

/** Both ends included. */
export interface AddressRange {
  start: string;
  end: string;
}

export interface Subnet {
  /** With its host bits cleared. */
  cidr: string;
  prefix: number;
  gateway: string | null;
  /** True where the platform holds the gateway, so that no machine may. */
  gatewayHeld: boolean;
  /** The host's own address on the network, where it has one. */
  hostAddress: string | null;
  dhcp: AddressRange | null;
  /** Null where DHCP is off. `dhcp` can be null beside it, when no range was left to choose. */
  dhcpOrigin: Origin | null;
  hostAddressOrigin: Origin | null;
  static: AddressRange | null;
  reserved: AddressRange[];
}

export type Subnets = Record<Family, Subnet | null>;

export interface Network extends Item, Subnets {
  mode: NetworkMode;
  /** Each host has its own copy of it, cut off from the others'. */
  isHostLocal: boolean;
  bridge: string | null;
  vlan: number | null;
  mtu: number | null;
  domain: string | null;
  /** As stated. An interface's `dns` adds the platform's default. */
  dns: string[];
  routes: { to: string; via: string }[];
  /** The subnets as the machines on one host see them, overrides merged in. */
  perHost: Record<string, Subnets>;
}

export type Peer =
  { kind: "any" | "self" } | { kind: "cidr"; cidr: string } | { kind: "network" | "node" | "firewall"; key: string };

export interface FirewallRule {
  direction: "in" | "out";
  /** Lower case; null for any. */
  protocol: string | null;
  /** Empty for all. */
  ports: { from: number; to: number }[];
  peers: Peer[];
  description: string | null;
}

export interface Firewall extends Item {
  existing: boolean;
  rules: FirewallRule[];
}

export interface Cluster extends Item, ClusterState {
  type: ClusterType;
  /** Its type's label, for sentences. */
  distribution: string;
  version: string | null;
  kubernetes: string | null;
  network: string | null;
  vip: string | null;
  /** Null where the cluster has no virtual IP. `vip` can be null beside it, when none was left to choose. */
  vipOrigin: Origin | null;
  floatingIp: boolean | string;
  /** The key of the load balancer in front of its control planes. */
  balancer: string | null;
  /** With the distribution's defaults filled in. */
  pods: string[];
  services: string[];
  /** The prefix length of each member's share of the pod range. */
  nodeMasks: Record<Family, number | null>;
  cni: string | null;
  /** The network plug-in that carries its pods' traffic in the end. */
  plugin: string;
  addons: { calico: string | null; kubevirt: string | null };
  kubectl: boolean;
  config: JsonObject;
  patches: JsonObject[];
  extensions: string[];
  /** Machine ids. The first control plane founds the cluster, and stays first while it exists. */
  controlPlanes: string[];
  workers: string[];
}

export interface Listener {
  port: number;
  protocol: "tcp" | "udp" | "http" | "https";
  memberPort: number;
  method: "round-robin" | "least-connections" | "source-ip" | "source-ip-port";
  /** CIDRs; empty for any. */
  from: string[];
  check: { path: string | null; interval: number; timeout: number; retries: number } | null;
  /** Machine ids. */
  members: string[];
  description: string | null;
  /** Where the design states it, or names the balancer for a cluster. */
  path: Path;
}

export interface Balancer extends Item {
  network: string | null;
  vip: string | null;
  /** Null where the cloud chooses its address. */
  vipOrigin: Origin | null;
  floatingIp: boolean | string;
  listeners: Listener[];
  adopted: Adoption | null;
}

/** A node of the design: one card on the canvas. */
export interface MachineGroup {
  key: string;
  description: string | null;
  formerly: string[];
  /** Machine ids. */
  machines: string[];
  spread: "hard" | "soft" | null;
  /** Keys of the hosts that it may use. */
  hosts: string[];
}

/** The keys of a disk or interface that its machine states for itself, and where. */
export interface OwnKeys {
  path: Path;
  keys: string[];
}

export interface Disk extends DiskKindParts {
  id: string;
  /** Without a file's `.qcow2`. */
  name: string;
  description: string | null;
  /** Null for a plain copy of the image. */
  size: number | null;
  pool: string;
  /** What the disk was built from. It outlives edits to the image until `generation` rises. */
  image: ImageSource | null;
  /** From 0, kept for life. */
  number: number;
  mount: string | null;
  /** By its own `protect` or its machine's. */
  protect: boolean;
  extra: JsonObject | null;
  /** Where the design states it: in the node, an override or `defaults`. */
  path: Path;
  own?: OwnKeys;
}

export interface InterfaceAddress {
  mode: "static" | "dhcp" | "none";
  /** Set when static, unless none was left. */
  address: string | null;
  origin: Origin | null;
  /** From the subnet as this machine's host sees it. */
  prefix: number | null;
  gateway: string | null;
  defaultRoute: boolean;
}

export interface Interface extends Record<Family, InterfaceAddress>, InterfaceKindParts {
  id: string;
  description: string | null;
  network: string;
  /** From 1, kept for life: `{nic}` in patterns. */
  number: number;
  /** The name of its port, on a cloud. */
  portName: string;
  /** Null where the cloud chooses. */
  mac: string | null;
  /** `pattern` is `naming.mac`. `mac` is null beside an origin when what the design states gives no MAC. */
  macOrigin: Origin | "pattern" | null;
  boot: boolean;
  waitForAddress: boolean;
  /** The network's resolvers, or the platform's. */
  dns: string[];
  /** Keys: the node's and its own. */
  firewalls: string[];
  floatingIp: boolean | string;
  extra: JsonObject | null;
  path: Path;
  own?: OwnKeys;
}

/** The image's settings with the node's merged over them. Placeholders (`<<secret:NAME>>`) are still in the text. */
export interface CloudInit {
  packages: string[];
  /** Shell lines. */
  commands: string[];
  files: { path: string; content: string; mode: string | null }[];
  /** The user's own `#cloud-config`, parsed. */
  userData: JsonObject | null;
}

export interface Membership {
  key: string;
  role: "control-plane" | "worker";
  labels: Record<string, string>;
  /** `key=value:Effect`. */
  taints: string[];
  /** The node's own; they add to the cluster's. */
  config: JsonObject;
  patches: JsonObject[];
}

/** Something that exists: what its provider imports it by, and its address in the user's old state. */
export interface Existing {
  id: string;
  from: string | null;
}

export interface Adoption extends Existing {
  /** The provider's arguments that the import could not state. */
  ignore: string[];
  parts: (Existing & { name: string; size?: number })[];
  /** A hash of its host, size, disks and addresses as they were imported, and whether any of them differs now. */
  imported: string;
  isEdited: boolean;
}

export interface Machine extends MachineKindParts {
  /** `NODE.INDEX`. */
  id: string;
  node: string;
  index: number;
  /** The name of its kind, and that kind's `sharesKernel`. */
  kind: string;
  sharesKernel: boolean;
  slot: number;
  /** Five octets, which a NIC's number completes. Null where a pattern or the cloud gives the MACs. */
  macPrefix: string | null;
  name: string;
  description: string | null;
  /** A host's key. Null on a cloud, which places machines itself. */
  host: string | null;
  /** Set if it ran before the design did. */
  adopted: Adoption | null;
  /** Null if not known: for a flavor of unknown size, or an import that was not told. */
  cpus: number | null;
  memory: number | null;
  /** The first boots. */
  disks: Disk[];
  /** In NIC order. */
  interfaces: Interface[];
  /** Sorted host threads, and the NUMA nodes that they lie on. Memory is bound to them where `auto`, and always on some platforms. */
  pin: { threads: number[]; numaNodes: number[]; auto: boolean; origin: Origin } | null;
  /** A PCI address is canonical: `0000:3b:00.0`. */
  devices: { pci: string | null; mapping: string | null }[];
  autostart: boolean;
  running: boolean;
  /** Delays are seconds. */
  startup: { order: number | null; upDelay: number | null; downDelay: number | null } | null;
  /** Null unless the boot image runs cloud-init. */
  cloudInit: CloudInit | null;
  generation: number;
  /**
   * The revision of Topoform's defaults that it was built with. A better default that would restart or rebuild a
   * machine applies from some revision on, so it reaches only new machines and those whose `generation` rises.
   */
  defaults: number;
  protect: boolean;
  forwarding: boolean;
  /** The subnets whose traffic it sends on under its own address. */
  masquerade: string[];
  /** What it runs. */
  os: "linux" | "windows";
  tags: string[];
  cluster: Membership | null;
  /** The `ignore_changes` of the design's platform, as written. */
  ignoreChanges: string[];
  extra: JsonObject | null;
}
