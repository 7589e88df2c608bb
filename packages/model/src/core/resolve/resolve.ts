import type { Design } from "../design/design.ts";
import { keepSpecimen } from "../specimens.ts";
import { AddressBook } from "./addresses/book.ts";
import { requestVips } from "./addresses/vips.ts";
import { inheritValues } from "./assigned/inherit.ts";
import { readAssigned } from "./assigned/read.ts";
import { type Assigned, emptyAssigned, WHOLE_MACHINE } from "./assigned/record.ts";
import { enrolMembers, resolveClusters } from "./clusters.ts";
import type { Context, Draft } from "./context.ts";
import { resolveFirewalls } from "./firewalls.ts";
import { sizer } from "./flavors.ts";
import { resolveImages } from "./images.ts";
import { buildMachines } from "./machines.ts";
import { byKey, own } from "./maps.ts";
import { resolveNetworks } from "./networks.ts";
import { assignSlots, assignVmids } from "./numbers.ts";
import { patternFiller } from "./patterns.ts";
import { assignPins } from "./placement/pins.ts";
import { placeMachines } from "./placement/place.ts";
import { haveSameSite, keepWorkings, markReusable, type Workings, workingsOf } from "./reuse.ts";
import { connectRouters } from "./routers.ts";
import { resolveHosts, resolvePools, resolveSites } from "./site.ts";
import { type NodeSpec, nodeSpecs } from "./specs.ts";
import type { Leftovers, Machine, MachineGroup, Topology } from "./topology.ts";

export interface ResolveOptions {
  /** An older topology of the design, whose values fill whatever `assigned` lacks. */
  inherit?: Topology;
}

function groupOf({ design }: Context, { key, settings, machines }: NodeSpec, allHosts: string[]): MachineGroup {
  const listed = settings.hosts?.filter((host) => own(design.hosts, host));
  return {
    key,
    description: settings.description || null,
    formerly: settings.formerly ?? [],
    machines: machines.map((machine) => machine.id),
    spread: settings.spread ?? null,
    hosts: listed?.length ? listed : allHosts,
  };
}

function droppedProtection(assigned: Assigned, machines: Machine[]): Leftovers["protected"] {
  const dropped: Leftovers["protected"] = [];
  let present: Map<string, Machine> | undefined;
  assigned.machines.forEach(({ protect, disks }, id) => {
    if (protect.length === 0) return;
    present ??= new Map(machines.map((machine) => [machine.id, machine]));
    const machine = present.get(id);
    if (!machine) {
      dropped.push({ machine: id, disk: null });
      return;
    }
    for (const disk of protect.includes(WHOLE_MACHINE) ? disks.map((recorded) => recorded.id) : protect) {
      if (!machine.disks.some((candidate) => candidate.id === disk)) dropped.push({ machine: id, disk });
    }
  });
  return dropped;
}

/**
 * Settles everything that a design leaves open. A stated value wins, an assigned one is kept while it is valid, and
 * only the rest is chosen. It never throws: what cannot be settled is null, and `check` says why.
 */
export function resolve(design: Design, { inherit }: ResolveOptions = {}): Topology {
  return settle(design, inherit, undefined);
}

/**
 * The same for a design that nobody will change, as the reader gives it. Machines that are as they were in `earlier`,
 * which this function made, are reused.
 */
export function resolveAfter(earlier: Topology | undefined, design: Design): Topology {
  const known = workingsOf(earlier);
  const nodes = known && haveSameSite(known.design, design) ? known.nodes : [];
  return settle(design, undefined, { nodes, stored: known?.stored });
}

function settle(design: Design, inherit: Topology | undefined, reuse: Omit<Workings, "design"> | undefined): Topology {
  const stored = readAssigned(design, reuse?.stored);
  const assigned = inherit ? inheritValues(stored.assigned, inherit, design) : stored.assigned;
  const platform = design.platform ?? "libvirt";
  const context: Context = { design, name: design.name || "design", platform, assigned, fill: patternFiller() };

  const hosts = resolveHosts(context);
  const { declared, usual } = resolvePools(context, hosts);
  const images = resolveImages(context);
  const networks = resolveNetworks(context, hosts);
  const site = { hosts, pools: byKey(declared), networks: byKey(networks) };
  const clusters = resolveClusters(context, site.networks);
  const clustersByKey = byKey(clusters);

  const reused = nodeSpecs(design, reuse?.nodes);
  // A router changes other machines, so beside one none stands alone.
  const hasRouter = reused.some((node) => node.machines.some(({ settings }) => settings.forwarding));
  const nodes = hasRouter ? nodeSpecs(design) : reused;
  const sizeOf = sizer(design);
  const drafts: Draft[] = [];
  for (const node of nodes) {
    for (const spec of node.machines) {
      const record = assigned.machines.get(spec.id);
      drafts.push({ spec, record, size: sizeOf(spec.settings, record), slot: 0, host: null });
    }
  }
  assignSlots(context, drafts);
  if (platform !== "openstack") placeMachines(context, site, drafts);

  keepSpecimen(AddressBook, () => new AddressBook({ ...context, design: {}, assigned: emptyAssigned() }, []));
  const book = new AddressBook(context, networks);
  const storage = { pools: site.pools, usualPool: usual, images: byKey(images) };
  const machines = buildMachines(context, drafts, storage, { networks: site.networks, book }, clustersByKey);
  if (platform === "proxmox") assignVmids(context, drafts, machines);
  assignPins(hosts, drafts, machines);
  enrolMembers(context, clustersByKey, machines);

  const collectVips = requestVips(context, book, clusters, site.networks, machines);
  book.settle(machines);
  collectVips();
  connectRouters(context, site.networks, drafts, machines);
  if (reuse && !hasRouter) markReusable(drafts, machines);

  const usesUsualPool = (machine: Machine): boolean => machine.disks.some((disk) => disk.pool === usual.key);
  const allHosts = hosts.map((host) => host.key);
  const topology: Topology = {
    name: context.name,
    description: design.description || null,
    platform,
    access: { user: design.access?.user || null, sshKeys: (design.access?.ssh_keys ?? []).map((key) => key.trim()) },
    hosts,
    pools: usual.implicit && (declared.length === 0 || machines.some(usesUsualPool)) ? [...declared, usual] : declared,
    images,
    networks,
    firewalls: resolveFirewalls(context),
    clusters,
    nodes: nodes.map((node) => {
      node.group ??= groupOf(context, node, allHosts);
      return node.group;
    }),
    machines,
    ...resolveSites(context, hosts),
    leftovers: { unreadable: stored.unreadable, protected: droppedProtection(assigned, machines) },
  };
  keepWorkings(topology, { design, nodes, stored: reuse && stored });
  return topology;
}
