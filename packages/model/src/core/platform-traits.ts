import type { QuotaUse } from "./capacity/types.ts";
import type { Design, DiskDesign, HostDesign, ImageDesign, MachineDesign, NetworkDesign } from "./design/design.ts";
import type { PlatformFormat } from "./design/schema/schema.ts";
import type { Fix } from "./problem.ts";
import type { Assigned, MachineRecord } from "./resolve/assigned/record.ts";
import type { MachineSpec, Size } from "./resolve/machine-spec.ts";
import type { Disk, Host, ImageSource, Machine, Network, Topology } from "./resolve/topology.ts";
import type { Bus, JsonObject, Path } from "./values.ts";

/** What a platform knows by name. */
export type NamedKind =
  "machine" | "disk" | "port" | "network" | "bridge" | "pool" | "image" | "firewall" | "host" | "cluster" | "balancer";

export type ExtraHolder = "node" | "disk" | "interface" | "networks" | "pools" | "images" | "firewalls" | "balancers";

/** The provider's arguments under `extra` that stand for a key of the design. */
export interface ExtraArguments {
  /** Those that are read as a key of a node or disk, by that key, and so are counted and checked. */
  readAs: Record<string, string[]>;
  /** The keys that those of a node amount to. `places` is the length of a list with a value for each machine. */
  machineKeys(extra: JsonObject | null, settings: MachineDesign, places: number): MachineDesign;
  diskSize(extra: JsonObject | null, disk: DiskDesign): number | undefined;
  /** Those that are refused because the export builds on their key, each with that key. */
  refused: Partial<Record<ExtraHolder, Record<string, string>>>;
}

/** How a platform differs from the others, wherever the core has to know. Whatever is optional is left out if untrue. */
export interface PlatformTraits extends PlatformFormat {
  /** Its short name, for messages. */
  title: string;
  /** Where its machines run, for the welcome page. */
  summary: string;
  /** The host and the pool of a design that declares none, and the bridge that most hosts have. */
  usualHost: string;
  usualPool: string;
  usualBridge?: string;
  /** The network that most sites have already. Without one, that is the usual bridge. */
  usualNetwork?: string;
  /** The most that one machine or network may have, the least memory, and whether every disk needs a size in whole GiB. */
  limits: {
    disks: number;
    interfaces: number;
    devices: number;
    mtu: number;
    leastMemory?: number;
    needsWholeGiB?: boolean;
  };
  /** What a tag must match, and that in words. */
  tags?: { pattern: RegExp; rule: string };
  extra: ExtraArguments;

  /** The export can make pools. Elsewhere they are the operator's. */
  makesPools?: boolean;
  /** The export defines every network, with its bridge, on just those hosts whose machines use it. */
  definesNetworksPerHost?: boolean;
  /** The export makes a resource for each port and each address of a firewall's rule. */
  splitsFirewallRules?: boolean;
  /** The host answers DNS on the networks that it routes. */
  hostServesDns?: boolean;
  /** The export refers to a host by its name. */
  namesHosts?: boolean;
  /** Disks belong to their machine: the platform names them, and rebuilding the machine empties them all. */
  machinesOwnDisks?: boolean;
  /** Every pin binds the machine's memory to its NUMA node, not only `auto`. */
  bindsPinnedMemory?: boolean;

  /** The bus of a disk that states none. */
  usualBus: Bus;
  /** What the guest or the platform calls the disk at this place. */
  diskDevice(bus: Bus, slot: number, extra: JsonObject | null): string;
  /** Whether each host has its own copy of a network that the export makes. */
  isHostLocal(network: NetworkDesign): boolean;
  /** A fix that makes a host-local network span the hosts. */
  stretchNetwork?(network: Network, topology: Topology): Fix | null;
  /** The existing router that a network joins in place of the design's own. */
  routerOf?(network: Network): string | null;
  /** False if the ports of a network let everything through. */
  filtersPorts?(network: Network): boolean;
  /** Why it would refuse a name, as the end of a sentence; null if it takes it. */
  nameFault(thing: { kind: NamedKind; name: string; existing: boolean }): string | null;
  /** A name that it takes, in place of one made from a pattern. */
  fitName?(kind: "network" | "firewall", key: string, name: string): string;
  /** Why it would refuse a MAC, as the end of a sentence. */
  macFault?(mac: string): string | null;
  /** The machine that an image is cloned from. */
  templateOf?(image: ImageDesign): ImageSource["template"];
  /** Whether a machine's disk at this position can be made from an image. */
  canMakeDisk?(image: ImageSource, position: number): boolean;
  /** The CPU type that the design gives a machine, under the key `cpu` of its block. */
  cpuType?(machine: Machine): string | null;
  /** Whether the platform gives the machine an SSH key of its own. */
  hasOwnKey?(machine: Machine): boolean;

  /** Where machines come in fixed sizes. */
  flavors?: {
    sizer(design: Design): (settings: MachineDesign, record: MachineRecord | undefined) => Size;
    /** The size of a boot disk that states none: 0 if there is no such disk, null if unknown. */
    bootDisk(machine: Machine): number | null;
    /** Whether a disk is the flavor's own, and so in no pool. */
    ownsDisk(disk: Disk): boolean;
    of(machine: Machine): string | null;
    /** The key of a node's block that names one. */
    key: string;
    /** Fixes that name one of at least this size. */
    fixes(design: Design, spec: MachineSpec, size: { cpus: number; memory: number }): Fix[];
  };
  quota?(topology: Topology): QuotaUse[];

  /** Where every machine has a number that is unique at its site. `assigned` keeps it as `vmid`. */
  ids?: {
    noun: string;
    /** The key of a node's block that states one. */
    key: string;
    of(machine: Machine): number | null;
    isAssigned(machine: Machine): boolean;
    /** The key that says where numbering starts. */
    first: Path;
  };
  /** The cluster or project that a design runs in, or null if it does not say. Without this, only hosts tell. */
  siteOf?(topology: Topology): string | null;
  /** What tells a host from others, if not its name. */
  hostId?(host: Host): string;
  /** What else a design takes for itself at a site, by a heading for each kind. */
  claims?(topology: Topology): Record<string, unknown[]>;

  /** Adds its own choices to `assigned`. Stated values count only `withStated`. */
  record?(assigned: Assigned, topology: Topology, withStated: boolean): void;
  /** Those of its choices that stay in `assigned` while the design is on another platform. */
  recordedKeys: readonly ("vmid" | "flavor" | "hosts")[];
  /** Which of these hosts takes over from the implicit one, if not the first. */
  heirOfUsualHost?(hosts: [key: string, host: HostDesign][]): string | undefined;
  /** Adds the hosts that it can tell have changed keys. It is asked on every platform, since its record stays. */
  findRenamedHosts?(assigned: Assigned, design: Design, renames: Map<string, string>): void;
}
