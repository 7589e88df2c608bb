import {
  type Cluster,
  clusterTypeOf,
  freeKey,
  GiB,
  isFileTree,
  isManaged,
  type JsonObject,
  type NodeDesign,
  valueAt,
} from "@topoform/model";
import { withoutStaticAddress } from "../../canvas/wire-edits.ts";
import { flavorsOf } from "../../inspector/form/flavors.ts";
import type { NodeKind } from "../entries.ts";
import { CLOUD_IMAGES, CONTAINER_IMAGES, imageEntry } from "../images.ts";
import type { EditBuilder } from "./edit-builder.ts";
import { addNetwork } from "./network.ts";

/** In vCPUs and GiB. */
const SIZES: Record<NodeKind, { count: number; cpus: number; memory: number; disk: number }> = {
  machine: { count: 1, cpus: 2, memory: 2, disk: 20 },
  container: { count: 1, cpus: 1, memory: 1, disk: 8 },
  windows: { count: 1, cpus: 4, memory: 8, disk: 64 },
  control: { count: 3, cpus: 2, memory: 4, disk: 40 },
  workers: { count: 2, cpus: 4, memory: 8, disk: 60 },
  storage: { count: 1, cpus: 2, memory: 4, disk: 20 },
  router: { count: 1, cpus: 1, memory: 1, disk: 10 },
  pxe: { count: 1, cpus: 2, memory: 4, disk: 40 },
};

/** The flavors that a stock cloud has. */
const STOCK_FLAVORS = [
  { name: "m1.small", cpus: 1, memory: 2 },
  { name: "m1.medium", cpus: 2, memory: 4 },
  { name: "m1.large", cpus: 4, memory: 8 },
  { name: "m1.xlarge", cpus: 8, memory: 16 },
];

export interface NodeOptions {
  networks: string[];
  cluster?: Pick<Cluster, "key" | "type" | "network" | "controlPlanes">;
  /** Keys for each interface, beside its network. */
  onInterface?: JsonObject;
  firewall?: string;
}

/** The design's first image that runs cloud-init, or else one from the catalogue. */
function bootImage(builder: EditBuilder): { key: string; size: number } {
  const own = builder.analysis.topology.images.find(
    ({ hasCloudInit, source }) => hasCloudInit && source.format !== "iso" && !source.cluster && !isFileTree(source),
  );
  if (own) return { key: own.key, size: Math.ceil((own.size ?? 0) / GiB) };
  const [image] = CLOUD_IMAGES;
  return { key: builder.addedTo("images")[0]?.[0] ?? builder.add("images", image.key, imageEntry(image)), size: 0 };
}

function containerImage(builder: EditBuilder): string {
  const own = builder.analysis.topology.images.find(({ source }) => isFileTree(source));
  const [image] = CONTAINER_IMAGES;
  return own?.key ?? builder.add("images", image.key, imageEntry(image));
}

/** The ISO that another machine installs Windows from. Microsoft gives none a lasting address, so a new one is the user's to supply. */
function windowsInstaller(builder: EditBuilder): string {
  const own = builder.analysis.topology.machines.find(({ os, iso }) => os === "windows" && iso)?.iso;
  if (own) return own.key;
  builder.wantedImage = builder.add("images", "windows", { existing: true, name: "windows.iso", format: "iso" });
  return builder.wantedImage;
}

/** Where machines come in flavors, a size has to be one's. */
function needFlavor(builder: EditBuilder, cpus: number, memory: number): void {
  const known = flavorsOf(builder.analysis.design, builder.platform.name);
  if (Object.values(known).some((flavor) => (flavor.cpus ?? 0) >= cpus && (flavor.memory ?? 0) >= memory * GiB)) return;
  const isFirst = Object.keys(known).length === 0;
  const fitting = STOCK_FLAVORS.find((flavor) => flavor.cpus >= cpus && flavor.memory >= memory);
  for (const flavor of STOCK_FLAVORS.filter((each) => isFirst || each === fitting)) {
    const name = freeKey(flavor.name, (each) => Object.hasOwn(known, each));
    builder.setOnce([builder.platform.name, "flavors", name], { cpus: flavor.cpus, memory: `${flavor.memory} GiB` });
  }
  builder.guesses.push("the flavors");
}

/** A network that lives on one host holds new machines to that host. */
function hostFor({ analysis: { design, topology }, platform }: EditBuilder, keys: string[]): string | undefined {
  const { hosts, networks, machines } = topology;
  if (hosts.length < 2 || platform.isCloud) return undefined;
  const local = keys.find((key) => {
    const network = networks.find((each) => each.key === key);
    return !network || (isManaged(network) && platform.isHostLocal(design.networks?.[key] ?? {}));
  });
  if (local === undefined) return undefined;
  return machines.find((machine) => machine.interfaces.some(({ network }) => network === local))?.host ?? hosts[0]?.key;
}

/** A node that is about to be added. */
interface NewNode extends NodeOptions {
  builder: EditBuilder;
  kind: NodeKind;
  /** The design's `defaults.node`. What they state is left to them. */
  defaults: NodeDesign;
}

function sizeKeys({ builder, kind, defaults, cluster }: NewNode): JsonObject {
  const size = SIZES[kind];
  const value: JsonObject = {};
  // etcd wants an odd number in all.
  const count = kind === "control" && cluster && cluster.controlPlanes.length % 2 === 1 ? 2 : size.count;
  if (count !== (defaults.count ?? 1) && kind !== "machine") value.count = count;
  const { name, flavors } = builder.platform;
  if (flavors && valueAt(defaults, [name, flavors.key])) return value;
  const memory = cluster ? Math.max(4, size.memory) : size.memory;
  const cpus = cluster ? Math.max(2, size.cpus) : size.cpus;
  if (kind !== "machine" || defaults.cpus === undefined) value.cpus = cpus;
  if (kind !== "machine" || defaults.memory === undefined) value.memory = `${memory} GiB`;
  if (flavors) needFlavor(builder, cpus, memory);
  return value;
}

function clusterKeys({ kind, defaults, cluster }: NewNode): JsonObject {
  if (!cluster) return {};
  const role = kind === "control" ? "control-plane" : "worker";
  return { ...(cluster.key !== defaults.cluster && { cluster: cluster.key }), ...(role !== defaults.role && { role }) };
}

function diskKeys({ builder, kind, defaults, cluster }: NewNode): JsonObject {
  const size = `${SIZES[kind].disk} GiB`;
  if (kind === "container") return { disks: [{ size, image: containerImage(builder) }] };
  if (kind === "windows") return { iso: windowsInstaller(builder), disks: [{ size }] };
  const bringsImage = cluster && clusterTypeOf(cluster).imageExtensions;
  if (
    kind === "machine" &&
    defaults.kind !== "container" &&
    (bringsImage ? defaults.disks : defaults.disks?.[0]?.image)
  )
    return {};
  const image = bringsImage || (kind === "pxe" && !cluster) ? undefined : bootImage(builder);
  const boot = { size: `${Math.max(SIZES[kind].disk, image?.size ?? 0)} GiB`, ...(image && { image: image.key }) };
  return { disks: kind === "storage" ? [boot, dataDisk(builder, !bringsImage)] : [boot] };
}

function dataDisk({ analysis }: EditBuilder, isMounted: boolean): JsonObject {
  // A naming pattern made for machines with one disk would give both the same name.
  const name = analysis.design.naming?.disk?.includes("{disk") === false && { name: "{machine}-{disk}" };
  return { id: "data", ...name, size: "100 GiB", ...(isMounted && { mount: "/srv/data" }) };
}

function networksOf({ builder, defaults, cluster, networks }: NewNode): string[] {
  const { topology } = builder.analysis;
  const wanted = [...new Set([...networks, ...(cluster?.network ? [cluster.network] : [])])];
  // A cloud's instance cannot be without a network.
  if (!builder.platform.isCloud || wanted.length > 0 || defaults.interfaces?.length) return wanted;
  return [topology.networks[0]?.key ?? addNetwork(builder, "nat")];
}

function interfaceKeys({ builder, kind, defaults, cluster, onInterface }: NewNode, networks: string[]): JsonObject {
  if (networks.every((key) => defaults.interfaces?.some(({ network }) => network === key))) return {};
  const interfaces = networks.map((network, index) => {
    const more =
      (kind === "pxe" || kind === "windows") && !cluster
        ? { ...(kind === "pxe" && index === 0 && { boot: true }), ...withoutStaticAddress(builder.analysis, network) }
        : onInterface;
    return more ? { network, ...more } : network;
  });
  return { interfaces };
}

/** Adds a node that can boot, and returns its key. */
export function addNode(builder: EditBuilder, kind: NodeKind, options: NodeOptions): string {
  const { design, topology } = builder.analysis;
  const defaults = design.defaults?.node ?? {};
  const usual = kind === "container" ? undefined : topology.clusters.find(({ key }) => key === defaults.cluster);
  const cluster = options.cluster ?? usual;
  const node = { ...options, builder, kind, defaults, cluster };
  const value: JsonObject = {
    ...(kind === "container" && { kind }),
    ...(kind === "windows" && { os: kind }),
    ...(kind !== "container" && defaults.kind === "container" && { kind: "vm" }),
    ...sizeKeys(node),
    ...clusterKeys(node),
  };
  if (kind === "router") value.forwarding = true;
  Object.assign(value, diskKeys(node));
  const networks = networksOf(node);
  Object.assign(value, interfaceKeys(node, networks));
  // A node that joins a cluster needs the firewalls that its fellows have.
  const fellow = Object.values(design.nodes ?? {}).find((each) => cluster && each.cluster === cluster.key);
  const firewalls = options.firewall ? [options.firewall] : fellow?.firewalls;
  if (firewalls) value.firewalls = [...firewalls];
  const host = hostFor(builder, networks);
  if (host !== undefined) value.hosts = [host];
  return builder.add("nodes", kind, value);
}
