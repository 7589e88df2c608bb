import {
  type Analysis,
  type Balancer,
  type Cluster,
  clusterTypeOf,
  type Design,
  GiB,
  kindOf,
  MACHINE_DESCRIPTORS,
  type Machine,
  type MachineGroup,
  MiB,
  type Network,
  type NodeDesign,
  type Path,
  type Platform,
  type Problem,
  platformOf,
  TiB,
} from "@topoform/model";
import { isOutside, networkColors } from "../../../ui/colors.ts";
import { plural } from "../../../ui/words.ts";

/** What the canvas says about a design, apart from where it says it. */
export interface Facts {
  nodes: NodeFacts[];
  networks: NetworkFacts[];
  clusters: ClusterFacts[];
}

/** An item's errors and warnings, the worst first. */
export interface Trouble {
  severity: "error" | "warning";
  messages: string[];
  path: Path;
}

export interface PortFacts {
  number: number;
  network: string;
  boot: boolean;
  /** Only some of the node's machines have it. */
  partial: boolean;
  /** The address, or the first and the last. */
  addresses: string;
  path: Path;
}

/** What a card says: of a node, or of a load balancer. */
export interface NodeFacts {
  section: "nodes" | "balancers";
  key: string;
  count: number;
  /** "8 vCPU · 24 GiB" */
  size: string;
  /** "550 GiB · network boot" */
  storage: string;
  /** "control plane", "router", "container", "Windows" or nothing. */
  role: string;
  cluster: string | null;
  protect: boolean;
  ports: PortFacts[];
  trouble: Trouble | null;
}

export interface NetworkFacts {
  key: string;
  /** "NAT · 10.0.0.0/24" */
  detail: string;
  color: string;
  outside: boolean;
  /** An estimate, so that the layout needs no browser. */
  labelWidth: number;
  trouble: Trouble | null;
}

export interface ClusterFacts {
  key: string;
  detail: string;
  trouble: Trouble | null;
}

/** A size for a glance: "1.5 TiB". */
export function roughSize(bytes: number): string {
  const [unit, name] = bytes >= TiB ? [TiB, "TiB"] : bytes >= GiB ? [GiB, "GiB"] : [MiB, "MiB"];
  return `${Math.round((bytes / unit) * 10) / 10} ${name}`;
}

/** A node as the design states it, over the design's defaults. */
export function statedNode({ design }: Pick<Analysis, "design">, key: string): NodeDesign {
  return { ...design.defaults?.node, ...(design.nodes && Object.hasOwn(design.nodes, key) ? design.nodes[key] : {}) };
}

function join(...parts: (string | number | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** One value, or the span of several. */
function span(values: (number | null | undefined)[], format: (value: number) => string): string {
  const known = [...new Set(values)].filter((value) => typeof value === "number");
  if (known.length === 0) return "";
  const [low, high] = [format(Math.min(...known)), format(Math.max(...known))];
  const [number, unit = ""] = low.split(" ");
  return low === high ? low : `${high.endsWith(unit) ? number : low}–${high}`;
}

function sizeOf(design: Design, node: NodeDesign, machines: Machine[]): string {
  const sized = machines.length > 0 ? machines : [node];
  const [cpus, memory] = [sized.map((each) => each.cpus), sized.map((each) => each.memory)];
  const stated = join(
    span(cpus, (count) => `${count} vCPU`),
    span(memory, roughSize),
  );
  return stated || (machines[0] && platformOf(design).flavors?.of(machines[0])) || "";
}

function storageOf(node: NodeDesign, machine: Machine | undefined): string {
  const disks = machine?.disks ?? node.disks ?? [];
  const sizes = disks.flatMap((disk) => disk.size ?? []);
  const size = sizes.length > 2 ? plural(disks.length, "disk") : sizes.map(roughSize).join(" + ");
  const source = machine?.disks[0]?.image;
  const image = source?.release ? clusterTypeOf(source.release).label : (source?.key ?? node.disks?.[0]?.image);
  if (image) return size ? join(size, image) : `${image} image`;
  if (node.interfaces?.some((each) => each.boot)) return join(size, "network boot");
  return join(size || "no disk", node.iso && `${node.iso} ISO`);
}

function roleOf(node: NodeDesign, machine: Machine | undefined): string {
  if (node.cluster && node.role === "control-plane") return "control plane";
  if (node.forwarding) return "router";
  return machine?.os === "windows" ? "Windows" : "";
}

function addressesOn(machines: Machine[], id: string): string {
  const [first, last] = [machines[0], machines.at(-1)].map((machine) => {
    const nic = machine?.interfaces.find((each) => each.id === id);
    return nic?.ipv4.address ?? nic?.ipv6.address ?? (nic?.ipv4.mode === "dhcp" ? "DHCP" : "");
  });
  return first === last || !last ? (first ?? "") : `${first} … ${last}`;
}

function portsOf(key: string, node: NodeDesign, machines: Machine[]): PortFacts[] {
  const ports = (node.interfaces ?? []).map(({ network = "", id = network, boot = false }, index): PortFacts => {
    const partial = machines.some((machine) => !machine.interfaces.some((each) => each.network === network));
    const path = ["nodes", key, "interfaces", index];
    return { number: index + 1, network, boot, partial, addresses: addressesOn(machines, id), path };
  });
  // An override can put one machine on a network that the others are not on.
  for (const machine of machines) {
    for (const [index, { network, id, boot, path }] of machine.interfaces.entries()) {
      if (ports.some((port) => port.network === network)) continue;
      ports.push({ number: index + 1, network, boot, partial: true, addresses: addressesOn([machine], id), path });
    }
  }
  return ports;
}

/** The store keeps the identity of whatever an edit left alone, so a keystroke describes only the nodes it touched. */
const described = new WeakMap<
  MachineGroup,
  { defaults: unknown; stated: unknown; machines: Machine[]; facts: NodeFacts }
>();

/** Whether a card would say the same of two machines. Locking changes every machine, but only where its values came from. */
function showsTheSame(a: Machine, b: Machine | undefined, platform: Platform): boolean {
  if (a === b) return true;
  if (a.cpus !== b?.cpus || a.memory !== b.memory || a.protect !== b.protect || a.os !== b.os) return false;
  if (a.disks !== b.disks || a[platform] !== b[platform] || a.interfaces.length !== b.interfaces.length) return false;
  return a.interfaces.every(({ id, network, boot, path, ipv4, ipv6 }, at) => {
    const other = b.interfaces[at];
    if (id !== other?.id || network !== other.network || boot !== other.boot || path !== other.path) return false;
    return ipv4.mode === other.ipv4.mode && ipv4.address === other.ipv4.address && ipv6.address === other.ipv6.address;
  });
}

/** A node without its trouble. Its machines start at `first` among `all`. */
function describeNode(design: Design, group: MachineGroup, all: Machine[], first: number): NodeFacts {
  const { key } = group;
  const { defaults } = design;
  const stated = design.nodes?.[key];
  const known = described.get(group);
  const machines = all.slice(first, first + group.machines.length);
  const isCurrent = known && known.defaults === defaults && known.stated === stated;
  if (
    isCurrent &&
    known.machines.every((machine, at) => showsTheSame(machine, machines[at], platformOf(design).name))
  ) {
    known.machines = machines;
    return known.facts;
  }
  const node = statedNode({ design }, key);
  const kind = kindOf(MACHINE_DESCRIPTORS, node);
  const facts: NodeFacts = {
    section: "nodes",
    key,
    count: machines.length,
    size: sizeOf(design, node, machines),
    storage: storageOf(node, machines[0]),
    role: kind.sharesKernel ? kind.noun : roleOf(node, machines[0]),
    cluster: (!kind.sharesKernel && node.cluster) || null,
    protect: machines.some((machine) => machine.protect || machine.disks.some((disk) => disk.protect)),
    ports: portsOf(key, node, machines),
    trouble: null,
  };
  described.set(group, { defaults, stated, machines, facts });
  return facts;
}

function describeBalancer({ key, network, vip, floatingIp, listeners }: Balancer, trouble?: Trouble): NodeFacts {
  const nodes = new Set(listeners.flatMap(({ members }) => members.map((id) => id.slice(0, id.lastIndexOf(".")))));
  const port = { number: 1, boot: false, partial: false, addresses: vip ?? "DHCP", path: ["balancers", key] };
  return {
    section: "balancers",
    key,
    count: 1,
    size: listeners.map(({ protocol, port }) => `${protocol.toUpperCase()} ${port}`).join(" · ") || "no listener",
    storage: nodes.size > 0 ? `to ${[...nodes].join(", ")}` : "no members",
    role: join("load balancer", floatingIp !== false ? "floating IP" : vip),
    cluster: null,
    protect: false,
    ports: network === null ? [] : [{ ...port, network }],
    trouble: trouble ?? null,
  };
}

/** A card's key among `Places.nodes`. A balancer may share a node's key, so it goes by its id. */
export function placeKey({ section, key }: Pick<NodeFacts, "section" | "key">): string {
  return section === "nodes" ? key : `${section}/${key}`;
}

function networkDetail(network: Network): string {
  const mode = network.mode === "bridge" ? `bridge ${network.bridge ?? ""}`.trim() : network.mode.replace("nat", "NAT");
  const ranges = network.ipv4 ? network.ipv4.cidr + (network.ipv6 ? " + IPv6" : "") : network.ipv6?.cidr;
  return join(
    mode,
    ranges,
    network.vlan && `VLAN ${network.vlan}`,
    network.mtu && network.mtu !== 1500 && `MTU ${network.mtu}`,
  );
}

function clusterDetail({ distribution, version, vip, balancer }: Cluster): string {
  return join(`${distribution} ${version ?? ""}`.trim(), vip && `VIP ${vip}`, balancer && `behind ${balancer}`);
}

/** By `SECTION/KEY`. A problem marks the item at its place, and the nodes of the machines that it names. */
function troubles(problems: Problem[]): Map<string, Trouble> {
  const found = new Map<string, Trouble>();
  for (const severity of ["error", "warning"] as const) {
    for (const { path, message, machines = [] } of problems.filter((problem) => problem.severity === severity)) {
      const nodes = machines.map((id) => `nodes/${id.slice(0, id.lastIndexOf("."))}`);
      for (const id of new Set([path.slice(0, 2).join("/"), ...nodes])) {
        const trouble = found.get(id) ?? { severity, messages: [], path };
        trouble.messages.push(message);
        found.set(id, trouble);
      }
    }
  }
  return found;
}

/** The words, colours and connections of a design's drawing. */
export function describe({ design, topology, problems }: Pick<Analysis, "design" | "topology" | "problems">): Facts {
  const trouble = troubles(problems);
  const colors = networkColors(topology);
  const clusters = new Set(topology.clusters.map((cluster) => cluster.key));
  let first = 0;
  const nodes = topology.nodes.map((group) => {
    const facts = describeNode(design, group, topology.machines, first);
    first += group.machines.length;
    const cluster = facts.cluster !== null && clusters.has(facts.cluster) ? facts.cluster : null;
    const own = trouble.size > 0 ? trouble.get(`nodes/${group.key}`) : undefined;
    return own || cluster !== facts.cluster ? { ...facts, cluster, trouble: own ?? null } : facts;
  });
  const balancers = topology.balancers.map((each) => describeBalancer(each, trouble.get(`balancers/${each.key}`)));
  return {
    nodes: [...balancers, ...nodes],
    networks: topology.networks.map((network) => {
      const detail = networkDetail(network);
      return {
        key: network.key,
        detail,
        color: colors.get(network.key) ?? "",
        outside: isOutside(network),
        labelWidth: Math.ceil(network.key.length * 6.8 + detail.length * 5.8),
        trouble: trouble.get(`networks/${network.key}`) ?? null,
      };
    }),
    clusters: topology.clusters.map((cluster) => ({
      key: cluster.key,
      detail: clusterDetail(cluster),
      trouble: trouble.get(`clusters/${cluster.key}`) ?? null,
    })),
  };
}
