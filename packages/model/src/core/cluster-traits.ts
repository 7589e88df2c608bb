import type { MachineDesign } from "./design/design.ts";
import type { ClusterFormat, PlatformFormat } from "./design/schema/schema.ts";
import type { Cluster, Machine, Membership } from "./resolve/topology.ts";
import type { Json, Path } from "./values.ts";

/** A value in `config` or `patches`. */
export interface Override {
  value: Json;
  ofMember: boolean;
  /** Below the cluster or the node. */
  path: Path;
}

/** The settings that Topoform checks, and that `config` or `patches` can override. */
export type Overridable =
  | "pods"
  | "services"
  | "cni"
  | "controllerFlags"
  | "dns"
  | "name"
  | "nameSuffix"
  | "address"
  | "labels"
  | "taints"
  | "role"
  | "kubernetes";

/** Traffic that a cluster needs. */
export interface Flow {
  protocol: "tcp" | "udp" | "icmp";
  /** The ports that a fix opens; empty for ICMP. */
  ports: string[];
  /** The ports without which the cluster fails. Health checks and optional features are not among them. */
  vital: number[];
  /** Who listens. */
  to: "control-planes" | "members";
  /** Who connects. The operator is whoever runs the apply, and is not in the design. */
  from: "control-planes" | "members" | "operator";
}

/** The least that a member needs. A fix gives it `enough` memory. */
export interface Minimum {
  cpus: number;
  memory: number;
  enough: number;
  disk: number;
}

/** How a type of cluster differs from the others, wherever the core has to know. */
export interface ClusterTraits extends ClusterFormat {
  /** What stands before its label in a sentence. */
  article: "a" | "an";
  /** What the palette says of it. */
  summary: string;
  /** Its default ranges. */
  pods: string;
  services: string;
  /** What `cni` may name. The first is the default. */
  plugins: readonly [string, ...string[]];
  /** What `cni` may put in front of the plug-in, with a comma. */
  metaPlugin?: string;
  /** The plug-in that a value at its place for `cni` stands for, if that is not the value itself. */
  pluginOf?(value: string): string;
  /** Its plug-in is told each member's interface by name, so the members need share no subnet. */
  namesPluginInterface?: boolean;
  minimum: Record<Membership["role"], Minimum>;
  flows(cluster: Cluster, founder: Machine | undefined): Flow[];
  /** The ports of the control planes that members reach at the cluster's address. */
  endpointPorts: number[];
  /** The port of each member that the apply connects to. Without one, people reach members by SSH. */
  applyPort?: number;
  /** Its virtual IP needs the cluster's network on the same interface of every control plane. */
  vipNeedsOneInterface?: boolean;
  /** A control plane may give itself the labels that Kubernetes reserves. */
  controlPlanesSetAnyLabel?: boolean;

  /** Present where it supplies its members' boot image, in place of being installed through cloud-init. */
  imageExtensions?(cluster: Cluster, settings: MachineDesign, platform: PlatformFormat): string[];

  isRelease(version: string): boolean;
  /** Present where Kubernetes has a version of its own: the one that a release gets if the design names none. */
  usualKubernetes?(version: string | null): string | null;
  /** Why the cluster cannot go to its next minor release yet, as a sentence. */
  upgradeObstacle?(cluster: Cluster, to: string): string | null;

  /** Where it takes each setting, as `statedAt` reads places. */
  places: Partial<Record<Overridable, string[]>>;
  /** What a member is told at a place of `config` or `patches`: by its cluster, then by its own node. */
  statedAt(cluster: Cluster, member: Membership | null | undefined, place: string): Override[];
  /** Whether a key of the cluster's `config` goes to a worker too. */
  workerTakes?(key: string, worker: Machine): boolean;
  /** A member's list adds to its cluster's, where it would otherwise replace it. */
  joinsLists?: boolean;
  /** The places, besides the ranges and the plug-in, that all control planes must agree on, each with its default. */
  sharedSettings(cluster: Cluster): Record<string, string>;
}
