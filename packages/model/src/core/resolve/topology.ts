import type { Family, JsonObject, Path, Platform } from "../values.ts";
import type { ClusterState } from "./cluster/state.ts";

/**
 * A design with nothing left open. It is plain data, so it crosses to and from a worker.
 *
 * Sizes are bytes. Addresses and MACs are canonical text: lower case, IPv6 compressed. Name patterns are filled in.
 * What is unknown, absent or could not be resolved is null. Collections keep the file's order.
 */
export interface Topology {
  name: string;
  description: string | null;
  platform: Platform;
  access: { user: string | null; sshKeys: string[] };
  /** Never empty: a design without hosts has one, of unknown size. */
  hosts: Host[];
  /** Holds the platform's usual pool, marked `implicit`, when the design has none. */
  pools: Pool[];
  images: Image[];
  networks: Network[];
  firewalls: Firewall[];
  clusters: Cluster[];
  nodes: MachineGroup[];
  /** Nodes in file order, machines by index. */
  machines: Machine[];
  libvirt: LibvirtSite;
  proxmox: ProxmoxSite;
  openstack: OpenstackSite;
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

export interface LibvirtSite {
  /** The host that keeps the default provider and the unsuffixed module calls for life. */
  firstHost: string;
  /** Hosts gone from the design, whose provider blocks stay until the user confirms that they are empty. */
  retiredHosts: { key: string; uri: string }[];
}

export interface ProxmoxSite {
  endpoint: string | null;
  insecure: boolean;
  takenVmids: number[];
  importStore: string;
  snippetStore: string;
}

export type QuotaKind =
  "instances" | "cpus" | "memory" | "volumes" | "storage" | "ports" | "floating_ips" | "security_groups";

export interface OpenstackSite {
  cloud: string | null;
  region: string | null;
  externalNetwork: string | null;
  quota: Partial<Record<QuotaKind, number>>;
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
  libvirt: { uri: string; uefiCode: string; uefiVars: string };
}

export interface Pool extends Item {
  implicit: boolean;
  existing: boolean;
  shared: boolean;
  size: number | null;
  /** Keys of the hosts that have it. */
  hosts: string[];
  libvirt: { path: string };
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
  /** Proxmox: a VM to clone, and the host that holds it. */
  template: { vmid: number; host: string | null } | null;
  /** Set when a cluster supplies the image; it then has no URL here. */
  cluster: string | null;
  /** What a Talos cluster's image was built from. */
  talos: { version: string | null; extensions: string[] } | null;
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
  bridge: string | null;
  vlan: number | null;
  mtu: number | null;
  domain: string | null;
  /** As stated. An interface's `dns` adds the platform's default. */
  dns: string[];
  routes: { to: string; via: string }[];
  /** The subnets as the machines on one host see them, overrides merged in. */
  perHost: Record<string, Subnets>;
  proxmox: { zone: "simple" | "vxlan" };
  openstack: { router: string | null; portSecurity: boolean | null };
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
  type: "rke2" | "talos";
  version: string | null;
  kubernetes: string | null;
  network: string | null;
  vip: string | null;
  /** Null where the cluster has no virtual IP. `vip` can be null beside it, when none was left to choose. */
  vipOrigin: Origin | null;
  floatingIp: boolean | string;
  /** With the distribution's defaults filled in. */
  pods: string[];
  services: string[];
  /** The prefix length of each member's share of the pod range. */
  nodeMasks: Record<Family, number | null>;
  cni: string | null;
  addons: { calico: string | null; kubevirt: string | null };
  kubectl: boolean;
  config: JsonObject;
  patches: JsonObject[];
  extensions: string[];
  /** Machine ids. The first control plane founds the cluster, and stays first while it exists. */
  controlPlanes: string[];
  workers: string[];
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

export interface Disk {
  id: string;
  /** Without libvirt's `.qcow2`. */
  name: string;
  description: string | null;
  /** Null for a plain copy of the image. */
  size: number | null;
  pool: string;
  /** What the disk was built from. It outlives edits to the image until `generation` rises. */
  image: ImageSource | null;
  /** From 0, kept for life. */
  number: number;
  /** `vda` on libvirt and OpenStack, `scsi0` on Proxmox. */
  device: string;
  mount: string | null;
  /** By its own `protect` or its machine's. */
  protect: boolean;
  openstack: { attach: "boot" | "live"; device: string | null; zone: string | null; keep: boolean };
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

export interface Interface extends Record<Family, InterfaceAddress> {
  id: string;
  description: string | null;
  network: string;
  /** From 1, kept for life: `{nic}` in patterns. */
  number: number;
  /** OpenStack's port name. */
  portName: string;
  /** Null where the cloud chooses. */
  mac: string | null;
  /** `pattern` is `naming.mac`. `mac` is null beside an origin when what the design states gives no MAC. */
  macOrigin: Origin | "pattern" | null;
  boot: boolean;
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

export interface Machine {
  /** `NODE.INDEX`. */
  id: string;
  node: string;
  index: number;
  slot: number;
  /** Five octets, which a NIC's number completes. Null where a pattern or the cloud gives the MACs. */
  macPrefix: string | null;
  name: string;
  description: string | null;
  /** A host's key. Null on OpenStack, where the cloud places machines. */
  host: string | null;
  /** Null only for an OpenStack flavor of unknown size. */
  cpus: number | null;
  memory: number | null;
  /** The first boots. */
  disks: Disk[];
  /** In NIC order. */
  interfaces: Interface[];
  /** Sorted host threads, and the NUMA nodes that they lie on. Memory is bound to them where `auto`, and on Proxmox. */
  pin: { threads: number[]; numaNodes: number[]; auto: boolean; origin: Origin } | null;
  /** Page size. */
  hugepages: number | null;
  /** A PCI address is canonical: `0000:3b:00.0`. */
  devices: { pci: string | null; mapping: string | null }[];
  iso: ImageSource | null;
  firmware: "bios" | "uefi";
  agent: boolean;
  autostart: boolean;
  running: boolean;
  /** Null unless the boot image runs cloud-init. Talos does not. */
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
  /** What its boot image runs. */
  os: "linux" | "windows";
  tags: string[];
  cluster: Membership | null;
  libvirt: {
    type: "kvm" | "qemu";
    machine: string;
    cpu: string;
    cpuFeatures: Record<string, "require" | "disable">;
    serialLog: string | null;
  };
  proxmox: {
    vmid: number | null;
    vmidOrigin: Origin | null;
    machine: string | null;
    cpu: string | null;
    resourcePool: string | null;
    /** It has an ISO, or has had one since it was built. */
    cdDrive: boolean;
  };
  openstack: {
    flavor: string | null;
    /** The size that the flavor was chosen for, where the design names none. */
    chosenFor: { cpus: number; memory: number } | null;
    /** The flavor's own root disk: 0 for none, null if unknown. */
    flavorDisk: number | null;
    /** The machine's own, or the design's. */
    keypair: string | null;
    zone: string | null;
    zoneHints: string | null;
    serverGroup: string | null;
    configDrive: boolean | null;
  };
  extra: JsonObject | null;
}
