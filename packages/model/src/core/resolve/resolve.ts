import type { Design } from "../design/design.ts";
import { platformOf, REGISTRY } from "../registry.ts";
import { keyLines } from "./accounts.ts";
import { AddressAllocator } from "./addresses/allocator.ts";
import { requestVips, vipHolders } from "./addresses/vips.ts";
import { markEdits } from "./adoption.ts";
import { inheritValues } from "./assigned/inherit.ts";
import { readAssigned } from "./assigned/read.ts";
import { type Assigned, WHOLE_MACHINE } from "./assigned/record.ts";
import { resolveBalancers } from "./balancers.ts";
import { enrolMembers, resolveClusters } from "./clusters.ts";
import { type Context, toComplete } from "./context.ts";
import { DEFAULT_CPUS, DEFAULT_MEMORY } from "./defaults.ts";
import { resolveFirewalls } from "./firewalls.ts";
import { resolveImages } from "./images.ts";
import type { Placement } from "./machine-spec.ts";
import { buildMachines } from "./machines.ts";
import { byKey, own } from "./maps.ts";
import { resolveNetworks } from "./networks.ts";
import { assignSlots } from "./numbers.ts";
import { assignPins } from "./placement/pins.ts";
import { placeMachines } from "./placement/place.ts";
import { connectRouters } from "./routers.ts";
import { resolveHosts, resolvePools } from "./site.ts";
import { type NodeSpec, nodeSpecs } from "./specs.ts";
import type { Leftovers, Machine, MachineGroup, Topology } from "./topology.ts";

export interface ResolveOptions {
  /** An older topology of the design, whose values fill whatever `assigned` lacks. */
  inherit?: Topology;
  /** Addresses that others have, and that are chosen only when nothing else is left. */
  avoid?: ReadonlySet<string>;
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
  const present = new Map(machines.map((machine) => [machine.id, machine]));
  return [...assigned.machines].flatMap(([id, { protect, disks }]): Leftovers["protected"] => {
    const machine = present.get(id);
    if (!machine) return protect.length > 0 ? [{ machine: id, disk: null }] : [];
    const kept = protect.includes(WHOLE_MACHINE) ? disks.map((recorded) => recorded.id) : protect;
    return kept
      .filter((disk) => !machine.disks.some((each) => each.id === disk))
      .map((disk) => ({ machine: id, disk }));
  });
}

/** Every machine with its size, as yet without a number or a host. */
function placementsOf({ design, platform, assigned }: Context, nodes: NodeSpec[]): Placement[] {
  const sizeOf = platform.flavors?.sizer(design);
  return nodes
    .flatMap((node) => node.machines)
    .map((spec) => {
      const record = assigned.machines.get(spec.id);
      // A machine that exists has a size of its own, whether or not the design knows it.
      const isNew = !own(spec.stated.adopted, spec.index);
      const { cpus = isNew ? DEFAULT_CPUS : null, memory = isNew ? DEFAULT_MEMORY : null } = spec.settings;
      return { spec, record, size: sizeOf?.(spec.settings, record) ?? { cpus, memory }, slot: 0, host: null };
    });
}

/**
 * Settles everything that a design leaves open. A stated value wins, an assigned one is kept while it is valid, and
 * only the rest is chosen. It never throws: what cannot be settled is null, and `check` says why.
 */
export function resolve(design: Design, { inherit, avoid }: ResolveOptions = {}): Topology {
  const stored = readAssigned(design);
  const assigned = inherit ? inheritValues(stored.assigned, inherit, design) : stored.assigned;
  const platform = platformOf(design);
  const context: Context = { design, name: design.name || "design", platform, assigned };

  const hosts = resolveHosts(context);
  const { declared, usual } = resolvePools(context, hosts);
  const images = resolveImages(context);
  const networks = resolveNetworks(context, hosts);
  const site = { hosts, pools: byKey(declared), networks: byKey(networks) };
  const clusters = resolveClusters(context, site.networks);
  const clustersByKey = byKey(clusters);

  const nodes = nodeSpecs(design, platform, REGISTRY.machineKinds);
  const placements = placementsOf(context, nodes);
  assignSlots(context, placements);
  if (!platform.isCloud) placeMachines(site, placements);

  const allocator = new AddressAllocator(context, networks);
  const storage = { pools: site.pools, usualPool: usual, images: byKey(images) };
  const machines = buildMachines(context, placements, storage, { networks: site.networks, allocator }, clustersByKey);
  assignPins(hosts, placements, machines);
  enrolMembers(context, clustersByKey, machines);

  const balancers = resolveBalancers(context, site.networks, clusters, machines);
  const collectVips = requestVips(context, allocator, vipHolders({ clusters, balancers }), site.networks, machines);
  allocator.settle(machines, avoid);
  collectVips();
  connectRouters(context, site.networks, placements, machines);

  const usesUsualPool = (machine: Machine): boolean => machine.disks.some((disk) => disk.pool === usual.key);
  const allHosts = hosts.map((host) => host.key);
  const topology = toComplete<Topology>({
    name: context.name,
    description: design.description || null,
    platform: platform.name,
    access: {
      user: design.access?.user || null,
      sshKeys: (design.access?.ssh_keys ?? []).flatMap(keyLines),
      hasPassword: design.access?.password ?? false,
    },
    hosts,
    pools: usual.implicit && (declared.length === 0 || machines.some(usesUsualPool)) ? [...declared, usual] : declared,
    images,
    networks,
    firewalls: resolveFirewalls(context),
    clusters,
    nodes: nodes.map((node) => groupOf(context, node, allHosts)),
    balancers,
    machines,
    release: [...new Set(design.release)],
    leftovers: { unreadable: stored.unreadable, protected: droppedProtection(assigned, machines) },
  });
  const built = placements.map((placement, at) => ({ ...placement, machine: machines[at] as Machine }));
  for (const descriptor of [...REGISTRY.machineKinds, ...REGISTRY.platforms]) {
    descriptor.complete({ ...context, topology, machines: built });
  }
  markEdits({ ...context, topology, machines: built });
  return topology;
}
