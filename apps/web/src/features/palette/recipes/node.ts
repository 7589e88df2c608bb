import { type Cluster, freeKey, GiB, type Json, type JsonObject } from "@topoform/model";
import { withoutStaticAddress } from "../../canvas/wire-edits.ts";
import type { NodeKind } from "../entries.ts";
import { CLOUD_IMAGES, imageEntry } from "../images.ts";
import type { Draft } from "./draft.ts";
import { addNetwork } from "./network.ts";

/** In vCPUs and GiB. */
const SIZES: Record<NodeKind, { count: number; cpus: number; memory: number; disk: number }> = {
  machine: { count: 1, cpus: 2, memory: 2, disk: 20 },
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
function bootImage(draft: Draft): { key: string; size: number } {
  const own = draft.analysis.topology.images.find(
    ({ hasCloudInit, source }) => hasCloudInit && source.format !== "iso" && !source.cluster,
  );
  if (own) return { key: own.key, size: Math.ceil((own.size ?? 0) / GiB) };
  const [image] = CLOUD_IMAGES;
  return { key: draft.addedTo("images")[0]?.[0] ?? draft.add("images", image.key, imageEntry(image)), size: 0 };
}

/** On OpenStack a size has to be some flavor's. */
function needFlavor(draft: Draft, cpus: number, memory: number): void {
  const known = draft.analysis.design.openstack?.flavors ?? {};
  if (Object.values(known).some((flavor) => (flavor.cpus ?? 0) >= cpus && (flavor.memory ?? 0) >= memory * GiB)) return;
  const isFirst = Object.keys(known).length === 0;
  const fitting = STOCK_FLAVORS.find((flavor) => flavor.cpus >= cpus && flavor.memory >= memory);
  for (const flavor of STOCK_FLAVORS.filter((each) => isFirst || each === fitting)) {
    const name = freeKey(flavor.name, (each) => Object.hasOwn(known, each));
    draft.setOnce(["openstack", "flavors", name], { cpus: flavor.cpus, memory: `${flavor.memory} GiB` });
  }
  draft.guesses.push("the flavors");
}

/** A network that lives on one host holds new machines to that host. */
function hostFor(draft: Draft, keys: string[]): string | undefined {
  const { hosts, networks, machines, platform } = draft.analysis.topology;
  if (hosts.length < 2 || platform === "openstack") return undefined;
  const local = keys.find((key) => {
    const network = networks.find((each) => each.key === key);
    return (
      !network ||
      (!["bridge", "existing"].includes(network.mode) && (platform === "libvirt" || network.proxmox.zone === "simple"))
    );
  });
  if (local === undefined) return undefined;
  return machines.find((machine) => machine.interfaces.some(({ network }) => network === local))?.host ?? hosts[0]?.key;
}

/** Adds a node that can boot, and returns its key. What the design's defaults state is left to them. */
export function addNode(draft: Draft, kind: NodeKind, options: NodeOptions): string {
  const { design, topology } = draft.analysis;
  const defaults = design.defaults?.node ?? {};
  const cluster = options.cluster ?? topology.clusters.find(({ key }) => key === defaults.cluster);
  const size = SIZES[kind];
  const value: JsonObject = {};

  // etcd wants an odd number in all.
  const count = kind === "control" && cluster && cluster.controlPlanes.length % 2 === 1 ? 2 : size.count;
  if (count !== (defaults.count ?? 1) && kind !== "machine") value.count = count;
  const memory = cluster ? Math.max(4, size.memory) : size.memory;
  const cpus = cluster ? Math.max(2, size.cpus) : size.cpus;
  if (!defaults.openstack?.flavor || topology.platform !== "openstack") {
    if (kind !== "machine" || defaults.cpus === undefined) value.cpus = cpus;
    if (kind !== "machine" || defaults.memory === undefined) value.memory = `${memory} GiB`;
    if (topology.platform === "openstack") needFlavor(draft, cpus, memory);
  }

  if (cluster) {
    const role = kind === "control" ? "control-plane" : "worker";
    if (cluster.key !== defaults.cluster) value.cluster = cluster.key;
    if (role !== defaults.role) value.role = role;
  }
  if (kind === "router") value.forwarding = true;

  const isTalos = cluster?.type === "talos";
  if (kind !== "machine" || !(defaults.disks?.[0]?.image || (isTalos && defaults.disks))) {
    const image = isTalos || (kind === "pxe" && !cluster) ? undefined : bootImage(draft);
    const disks: Json[] = [
      { size: `${Math.max(size.disk, image?.size ?? 0)} GiB`, ...(image && { image: image.key }) },
    ];
    // A naming pattern made for machines with one disk would give both the same name.
    const name = design.naming?.disk?.includes("{disk") === false && { name: "{machine}-{disk}" };
    if (kind === "storage")
      disks.push({ id: "data", ...name, size: "100 GiB", ...(!isTalos && { mount: "/srv/data" }) });
    value.disks = disks;
  }

  const networks = [...new Set([...options.networks, ...(cluster?.network ? [cluster.network] : [])])];
  // An OpenStack instance cannot be without a network.
  if (topology.platform === "openstack" && networks.length === 0 && !defaults.interfaces?.length) {
    networks.push(topology.networks[0]?.key ?? addNetwork(draft, "nat"));
  }
  if (networks.length > 0 && !networks.every((key) => defaults.interfaces?.some(({ network }) => network === key))) {
    value.interfaces = networks.map((network, index) => {
      const more =
        kind === "pxe" && !cluster
          ? { ...(index === 0 && { boot: true }), ...withoutStaticAddress(draft.analysis, network) }
          : options.onInterface;
      return more ? { network, ...more } : network;
    });
  }
  // A node that joins a cluster needs the firewalls that its fellows have.
  const fellow = Object.values(design.nodes ?? {}).find((node) => cluster && node.cluster === cluster.key);
  const firewalls = options.firewall ? [options.firewall] : fellow?.firewalls;
  if (firewalls) value.firewalls = [...firewalls];
  const host = hostFor(draft, networks);
  if (host !== undefined) value.hosts = [host];
  return draft.add("nodes", kind, value);
}
