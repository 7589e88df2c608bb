import {
  groupBy,
  isAwaited,
  type Machine,
  type MachineGroup,
  type Path,
  sizeInWords,
  type Topology,
} from "@topoform/model";
import type { ExtraSource } from "../program/extras.ts";
import {
  type About,
  type Expr,
  Extras,
  fn,
  get,
  loop,
  type Module,
  map,
  type RootBuilder,
  type Value,
  type Values,
} from "../program/index.ts";
import type { CallOptions } from "../program/root.ts";
import type { Provider, ResourceType, SchemaNode } from "../program/schema.ts";
import type { Row } from "../program/table.ts";
import { builtMachines } from "./adopted.ts";
import type { Lowering } from "./platform.ts";

/** Each node that has machines to build, with them. */
export function machinesByNode(topology: Topology): [MachineGroup, Machine[]][] {
  const byNode = groupBy(builtMachines(topology), ({ node }) => node);
  return topology.nodes.flatMap((node) => (byNode.has(node.key) ? [[node, byNode.get(node.key) ?? []]] : []));
}

function bootSource(machine: Machine): string | null {
  const [disk] = machine.disks;
  if (machine.cluster) return `${machine.cluster.role.replace("-", " ")} of cluster ${machine.cluster.key}`;
  if (machine.interfaces.some((nic) => nic.boot)) return "network boot";
  if (disk?.image) return disk.size === null ? "a copy of its image" : `from image ${disk.image.key}`;
  return machine.iso ? `boots ${machine.iso.key}` : null;
}

/** The comment above a node's call: `web: 2 vCPUs, 4 GiB, from image debian`, then the descriptions. */
export function nodeComment(node: MachineGroup, machines: Machine[]): string {
  const shared = (fact: (machine: Machine) => string | null): string | null => {
    const facts = machines.map(fact);
    return facts.every((each) => each === facts[0]) ? (facts[0] ?? null) : null;
  };
  const facts = [
    shared(({ container }) => container && "container"),
    shared(({ cpus }) => (cpus === null ? null : `${cpus} vCPU${cpus === 1 ? "" : "s"}`)),
    shared(({ memory }) => (memory === null ? null : sizeInWords(memory))),
    shared(bootSource),
  ].filter((fact) => fact !== null);
  const described = (noun: string, parts: { id: string; description: string | null }[] = []): string[] =>
    parts.filter((part) => part.description).map(({ id, description }) => `${noun} ${id}: ${description}`);
  const parts = [...described("Disk", machines[0]?.disks), ...described("Interface", machines[0]?.interfaces)];
  return [facts.length > 0 ? `${node.key}: ${facts.join(", ")}` : node.key, node.description, ...parts]
    .filter(Boolean)
    .join("\n");
}

/** Some machines of one node, which become one call with a row for each. */
export interface NodeTable {
  node: MachineGroup;
  machines: Machine[];
  rows: Row[];
}

export function nodeTable(
  node: MachineGroup,
  machines: Machine[],
  argumentsOf: (machine: Machine) => Values,
): NodeTable {
  return {
    node,
    machines,
    rows: machines.map((machine) => ({ key: String(machine.index), args: argumentsOf(machine) })),
  };
}

/** The arguments of every row. */
export function everyCall(tables: NodeTable[]): Values[] {
  return tables.flatMap(({ rows }) => rows.map((row) => row.args));
}

/** For a call whose rows are these machines, keyed by index. */
export function aboutMachines(machines: Machine[]): About {
  return { kind: "machine", keys: new Map(machines.map((machine) => [String(machine.index), machine.id])) };
}

/** Calls a module for a node's machines, as `PREFIX_NODE`. */
export function callNode(
  root: RootBuilder,
  prefix: string,
  module: Module,
  { node, machines, rows }: NodeTable,
  options: CallOptions,
): Expr {
  const formerly = node.formerly.map((key) => `${prefix}_${key}`);
  return root.callEach(`${prefix}_${node.key}`, module, rows, { ...options, formerly, about: aboutMachines(machines) });
}

type Extensible = "machines" | "disks" | "interfaces" | "pools" | "images" | "networks" | "firewalls" | "balancers";

function extraSources(topology: Topology, items: Extensible): ExtraSource[] {
  const source = (item: Pick<ExtraSource, "extra">, path: Path) => extraSource(topology, item, path);
  const machines = builtMachines(topology);
  if (items === "machines") return machines.map((machine) => source(machine, ["nodes", machine.node]));
  if (items !== "disks" && items !== "interfaces")
    return topology[items].map((item) => source(item, [items, item.key]));
  return machines.flatMap((machine) => machine[items].map((part) => source(part, part.path)));
}

/** The `extra` settings of some items, which go into a resource, or into the block of it at `path`. */
export function extrasOf<P extends Provider>(
  { topology, root }: Pick<Lowering, "topology" | "root">,
  items: Extensible,
  provider: P,
  type: ResourceType<P>,
  path: string[] = [],
  label = [type, ...path].join("."),
): Extras {
  const schema = path.reduce((node, field) => node.fields.get(field) as SchemaNode, provider.schema(type));
  return new Extras(label, schema, extraSources(topology, items), root);
}

/** The `extra` of the item at `path`. */
export function extraSource(topology: Topology, item: Pick<ExtraSource, "extra">, path: Path): ExtraSource {
  return { extra: item.extra, path: [...path, topology.platform, "extra"] };
}

/**
 * The root's `machines` output. The module must have an output `name`, and one for each of `fields`. `adopted` gives
 * those fields for the other machines, by name.
 */
export function machineOutput(
  root: RootBuilder,
  calls: Expr[],
  fields: string[],
  description: string,
  adopted: [string, Values][] = [],
): void {
  const value = (machine: Expr): Value => Object.fromEntries(fields.map((field) => [field, get(machine, field)]));
  const all = fn.concat(...calls.map(fn.values));
  const built = loop(all, { as: "machine", key: (machine) => get(machine, "name"), value });
  root.output("machines", fn.merge(built, map(new Map(adopted))), description);
}

/** The root's `dhcp_addresses` output, from the calls whose machines wait for one. Their modules have it too. */
export function addressOutput(root: RootBuilder, calls: Expr[]): void {
  if (calls.length === 0) return;
  const all = fn.concat(...calls.map(fn.values));
  const value = (machine: Expr): Value => get(machine, "dhcp_addresses");
  root.output(
    "dhcp_addresses",
    loop(all, { as: "machine", key: (machine) => get(machine, "name"), value }),
    "The addresses that DHCP gave, by machine and interface. One that is not known is empty.",
  );
}

/** Whether an apply waits for any of these machines' addresses. */
export function awaitsAddress(machines: Machine[]): boolean {
  return machines.some(({ interfaces }) => interfaces.some(isAwaited));
}
