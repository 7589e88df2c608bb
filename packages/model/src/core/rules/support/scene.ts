import { hostCapacities } from "../../capacity/hosts.ts";
import type { HostCapacity } from "../../capacity/types.ts";
import type { Design, MachineDesign, NetworkDesign } from "../../design/design.ts";
import { fillGaps } from "../../resolve/assigned/combine.ts";
import { readAssigned } from "../../resolve/assigned/read.ts";
import type { Assigned } from "../../resolve/assigned/record.ts";
import { snapshot } from "../../resolve/assigned/snapshot.ts";
import { append, byKey, groupBy } from "../../resolve/maps.ts";
import { workingsOf } from "../../resolve/reuse.ts";
import { type MachineSpec, type NodeSpec, networkSpecs, nodeSpecs, settingPaths, states } from "../../resolve/specs.ts";
import type { Cluster, Host, Image, Interface, Machine, Network, Pool, Topology } from "../../resolve/topology.ts";
import type { Family, Path, Platform } from "../../values.ts";
import { Addressing } from "./addressing.ts";
import { firstBootTexts, type Text } from "./texts.ts";

/** Machines with the very same settings, on one host and built alike. One with an override is a kind of its own. */
export interface Kind {
  settings: MachineDesign;
  /** The first of them. Whatever follows from the settings alone need only be checked on it. */
  machine: Machine;
  machines: Machine[];
}

export interface Attachment {
  machine: Machine;
  nic: Interface;
}

const MOST_SEARCHES = 50;

/** A design and its topology, indexed once for all the rules. */
export class Scene {
  readonly design: Design;
  readonly topology: Topology;
  readonly platform: Platform;
  readonly hosts: Map<string, Host>;
  readonly pools: Map<string, Pool>;
  readonly images: Map<string, Image>;
  readonly networks: Map<string, Network>;
  readonly clusters: Map<string, Cluster>;
  readonly kinds: Kind[] = [];
  readonly hostUse: HostCapacity[];
  readonly addressing: Addressing;
  readonly nodes: NodeSpec[];
  #machines: Map<string, Machine> | undefined;
  #specs: Map<string, MachineSpec> | undefined;
  #siblings: Map<string, Machine[]> | undefined;
  readonly #networkSettings: Map<string, NetworkDesign>;
  #attachments: Map<string, Attachment[]> | undefined;
  #texts: Text[] | undefined;
  #assigned: Assigned | undefined;
  #searches = 0;

  constructor(design: Design, topology: Topology) {
    this.design = design;
    this.topology = topology;
    this.platform = topology.platform;
    this.hosts = byKey(topology.hosts);
    this.pools = byKey(topology.pools);
    this.images = byKey(topology.images);
    this.networks = byKey(topology.networks);
    this.clusters = byKey(topology.clusters);
    this.#networkSettings = new Map(networkSpecs(design));
    const known = workingsOf(topology);
    this.nodes = known?.design === design ? known.nodes : nodeSpecs(design);
    // Resolve made the machines from the same specs, in the same order.
    let position = 0;
    for (const node of this.nodes) {
      const kinds = new Map<string, Kind>();
      for (const spec of node.machines) {
        const machine = topology.machines[position++];
        if (!machine) continue;
        const key = spec.override
          ? spec.id
          : `${machine.host} ${machine.defaults} ${machine.disks[0]?.image?.revision}`;
        const kind = kinds.get(key);
        if (kind) kind.machines.push(machine);
        else kinds.set(key, { settings: spec.settings, machine, machines: [machine] });
      }
      this.kinds.push(...kinds.values());
    }
    this.hostUse = hostCapacities(topology, []);
    this.addressing = new Addressing(topology, this.networks);
  }

  /** By id. */
  get machines(): Map<string, Machine> {
    this.#machines ??= new Map(this.topology.machines.map((machine) => [machine.id, machine]));
    return this.#machines;
  }

  /** The strings in all places where placeholders count. */
  get firstBootTexts(): Text[] {
    this.#texts ??= firstBootTexts(this.design, this.nodes);
    return this.#texts;
  }

  /** `assigned`, as locking would leave it. Only fixes need it, so it is made when the first one is. */
  get assigned(): Assigned {
    this.#assigned ??= fillGaps(readAssigned(this.design).assigned, snapshot(this.topology, false));
    return this.#assigned;
  }

  /** Whether a fix may still search the whole design. Only the first problems get such fixes, so that thousands stay quick. */
  maySearch(): boolean {
    return this.#searches++ < MOST_SEARCHES;
  }

  specOf({ id, node, index }: Machine): MachineSpec {
    this.#specs ??= new Map(this.nodes.flatMap(({ machines }) => machines.map((spec) => [spec.id, spec])));
    return (
      this.#specs.get(id) ?? {
        id,
        node,
        index,
        offset: 0,
        settings: {},
        override: undefined,
        stated: {},
        built: undefined,
      }
    );
  }

  /** All of a node's machines. */
  siblingsOf({ node }: Machine): Machine[] {
    this.#siblings ??= groupBy(this.topology.machines, (machine) => machine.node);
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
    if (!this.#attachments) {
      this.#attachments = new Map();
      for (const machine of this.topology.machines) {
        for (const nic of machine.interfaces) append(this.#attachments, nic.network, { machine, nic });
      }
    }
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
