import { hostCapacities } from "../../capacity/hosts.ts";
import type { HostCapacity } from "../../capacity/types.ts";
import type { ClusterTraits } from "../../cluster-traits.ts";
import type { Design, NetworkDesign } from "../../design/design.ts";
import type { Neighbour } from "../../environments/neighbours.ts";
import type { PlatformTraits } from "../../platform-traits.ts";
import { fillGaps } from "../../resolve/assigned/combine.ts";
import type { Assigned } from "../../resolve/assigned/record.ts";
import { snapshot } from "../../resolve/assigned/snapshot.ts";
import type { Kinds } from "../../resolve/kinds.ts";
import type { MachineSpec } from "../../resolve/machine-spec.ts";
import { append, byKey, groupBy } from "../../resolve/maps.ts";
import { type NodeSpec, networkSpecs, nodeSpecs, settingPaths, states } from "../../resolve/specs.ts";
import type { Cluster, Host, Image, Interface, Machine, Network, Pool, Topology } from "../../resolve/topology.ts";
import type { ClusterType, Family, Path } from "../../values.ts";
import { Addressing } from "./addressing.ts";
import { firstBootTexts, type Text } from "./texts.ts";

/** What the rules may ask of the registry, which they cannot import. */
interface Lookups {
  machineKinds: Kinds;
  platforms: readonly PlatformTraits[];
  platformOf(topology: Topology): PlatformTraits;
  clusterTypeOf(cluster: { type: ClusterType }): ClusterTraits;
  readAssigned(design: Design): { assigned: Assigned };
}

export interface Attachment {
  machine: Machine;
  nic: Interface;
}

const MOST_SEARCHES = 50;

/** A design and its topology, indexed once for all the rules. */
export class RuleContext {
  readonly design: Design;
  readonly topology: Topology;
  readonly platform: PlatformTraits;
  readonly platforms: readonly PlatformTraits[];
  /** The other environments of its file. */
  readonly neighbours: readonly Neighbour[];
  readonly machines: Map<string, Machine>;
  readonly hosts: Map<string, Host>;
  readonly pools: Map<string, Pool>;
  readonly images: Map<string, Image>;
  readonly networks: Map<string, Network>;
  readonly clusters: Map<string, Cluster>;
  readonly hostUse: HostCapacity[];
  readonly addressing: Addressing;
  readonly nodes: NodeSpec[];
  /** The strings in all places where placeholders count. */
  readonly firstBootTexts: Text[];
  readonly #lookups: Lookups;
  readonly #specs: Map<string, MachineSpec>;
  readonly #siblings: Map<string, Machine[]>;
  readonly #networkSettings: Map<string, NetworkDesign>;
  readonly #attachments = new Map<string, Attachment[]>();
  #stored: Assigned | undefined;
  #assigned: Assigned | undefined;
  #searches = 0;

  constructor(design: Design, topology: Topology, lookups: Lookups, neighbours: readonly Neighbour[] = []) {
    this.neighbours = neighbours;
    this.design = design;
    this.topology = topology;
    this.#lookups = lookups;
    this.platform = lookups.platformOf(topology);
    this.platforms = lookups.platforms;
    this.hosts = byKey(topology.hosts);
    this.pools = byKey(topology.pools);
    this.images = byKey(topology.images);
    this.networks = byKey(topology.networks);
    this.clusters = byKey(topology.clusters);
    this.#networkSettings = new Map(networkSpecs(design));
    this.nodes = nodeSpecs(design, this.platform, lookups.machineKinds);
    this.machines = new Map(topology.machines.map((machine) => [machine.id, machine]));
    this.#specs = new Map(this.nodes.flatMap(({ machines }) => machines.map((spec) => [spec.id, spec])));
    this.#siblings = groupBy(topology.machines, (machine) => machine.node);
    for (const machine of topology.machines) {
      for (const nic of machine.interfaces) append(this.#attachments, nic.network, { machine, nic });
    }
    this.firstBootTexts = firstBootTexts(
      design,
      this.platforms.map(({ name }) => name),
    );
    this.hostUse = this.platform.isCloud ? [] : hostCapacities(topology, []);
    this.addressing = new Addressing(topology, this.networks);
  }

  /** `assigned`, as the design has it. */
  get stored(): Assigned {
    this.#stored ??= this.#lookups.readAssigned(this.design).assigned;
    return this.#stored;
  }

  /** `assigned`, as locking would leave it. Only fixes need it, so it is made when the first one is. */
  get assigned(): Assigned {
    this.#assigned ??= fillGaps(this.stored, snapshot(this.topology, this.platform, false));
    return this.#assigned;
  }

  /** Whether a fix may still search the whole design. Only the first problems get such fixes, so that thousands stay quick. */
  maySearch(): boolean {
    return this.#searches++ < MOST_SEARCHES;
  }

  typeOf(cluster: { type: ClusterType }): ClusterTraits {
    return this.#lookups.clusterTypeOf(cluster);
  }

  specOf({ id }: Machine): MachineSpec {
    // `resolve` made the machines from the same specs.
    return this.#specs.get(id) as MachineSpec;
  }

  /** All of a node's machines. */
  siblingsOf({ node }: Machine): Machine[] {
    return this.#siblings.get(node) ?? [];
  }

  /** The machines with these ids. */
  machinesOf(ids: readonly string[]): Machine[] {
    return ids.flatMap((id) => this.machines.get(id) ?? []);
  }

  membersOf({ controlPlanes, workers }: Cluster): Machine[] {
    return this.machinesOf([...controlPlanes, ...workers]);
  }

  attachedTo(network: string): Attachment[] {
    return this.#attachments.get(network) ?? [];
  }

  /** A network as the design states it, over `defaults`. */
  settingsOf({ key }: Network): NetworkDesign {
    return this.#networkSettings.get(key) ?? {};
  }

  /** Where the design states a machine's setting; if nowhere, where its node would. */
  pathOf(machine: Machine, ...setting: Path): Path {
    return this.#firstStated(settingPaths(machine, ...setting)) ?? ["nodes", machine.node, ...setting];
  }

  /** Where to set something for a machine without reaching other nodes: its override if that states it, else its node. */
  ownPath(machine: Machine, ...setting: Path): Path {
    const list = setting.findIndex((step) => typeof step === "number");
    const overridden = this.pathOf(machine, ...(list < 0 ? setting : setting.slice(0, list)))[2] === "machines";
    return ["nodes", machine.node, ...(overridden ? ["machines", `${machine.index}`] : []), ...setting];
  }

  /** Where the design states a network's setting; if nowhere, where the network would. */
  networkPath({ key }: Network, ...setting: Path): Path {
    const own = ["networks", key, ...setting];
    return this.#firstStated([own, ["defaults", "network", ...setting]]) ?? own;
  }

  /** The same for a subnet's setting, as one host sees it. */
  subnetPath(network: Network, host: string | null, family: Family, ...setting: Path): Path {
    const override = host === null ? null : this.networkPath(network, "per_host", host, family, ...setting);
    return override && states(this.design, override) ? override : this.networkPath(network, family, ...setting);
  }

  /** Every place that may give a network one of these settings. */
  networkPlaces({ key }: Network, ...settings: string[]): Path[] {
    return settings.flatMap((setting) => [
      ["networks", key, setting],
      ["defaults", "network", setting],
    ]);
  }

  /** Every place that may give a machine one of these settings. */
  places(machine: Machine, ...settings: string[]): Path[] {
    return settings.flatMap((setting) => settingPaths(machine, setting));
  }

  #firstStated(paths: Path[]): Path | undefined {
    return paths.find((path) => states(this.design, path));
  }
}
