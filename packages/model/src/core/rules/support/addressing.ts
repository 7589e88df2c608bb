import { familyOf, formatAddress, parseAddress } from "../../net/address.ts";
import { contains, type Range, subtractRanges } from "../../net/range.ts";
import { type Obstacle, obstacleAt, type Plot, plotOf } from "../../resolve/addresses/plot.ts";
import { vipSubnet } from "../../resolve/addresses/vips.ts";
import { append, isAlike } from "../../resolve/maps.ts";
import { subnetsOn, subnetViews } from "../../resolve/networks.ts";
import { workingsOf } from "../../resolve/reuse.ts";
import type { Cluster, Interface, Machine, Network, Origin, Subnet, Topology } from "../../resolve/topology.ts";
import { FAMILIES, type Family } from "../../values.ts";
import { repeats } from "./repeats.ts";

/** An address that an interface or a cluster's virtual IP has. */
export interface Claim {
  address: string;
  value: bigint;
  family: Family;
  origin: Origin | null;
  network: Network;
  /** Null where the network has no CIDR of the family. */
  plot: Plot | null;
  obstacle: Obstacle | null;
  owner: { machine: Machine; nic: Interface; cluster: null } | { machine: null; nic: null; cluster: Cluster };
}

/** One of a network's subnets: its own, or the one that a host sees. */
export interface SubnetView {
  network: Network;
  host: string | null;
  family: Family;
  plot: Plot;
}

function claimOn(
  address: string,
  origin: Origin | null,
  network: Network,
  plot: Plot | undefined,
  holder: Interface | Cluster,
  machine: Machine | null,
): Claim | null {
  const parsed = parseAddress(address);
  const owner =
    "vip" in holder
      ? { machine: null, nic: null, cluster: holder }
      : machine && { machine, nic: holder, cluster: null };
  if (!parsed || !owner) return null;
  const { family, value } = parsed;
  return {
    address,
    value,
    family,
    origin,
    network,
    plot: plot ?? null,
    obstacle: plot ? obstacleAt(plot, value) : null,
    owner,
  };
}

/** What Topoform may pick in a subnet, starting from an address and wrapping around. */
function freeRuns(plot: Plot, from: bigint): Range[] {
  const pool = plot.static ?? plot.usable;
  const holes = [plot.gateway ?? [], plot.hostAddress ?? [], plot.dhcp ?? [], plot.reserved].flat();
  const before = { ...pool, end: from - 1n };
  const after = { ...pool, start: from };
  return [...subtractRanges(pool, [...holes, before]), ...subtractRanges(pool, [...holes, after])];
}

/** Whether an address is where Topoform would have put it, so that no rule has anything to say of its place. */
function isWellPlaced(text: string, plot: Plot | undefined): boolean {
  const address = parseAddress(text);
  if (!plot || !address || obstacleAt(plot, address.value)) return false;
  return contains(plot.static ?? plot.usable, address) && !(plot.dhcp && contains(plot.dhcp, address));
}

/** The last topology without suspects or clashes. Most edits change no address, and then it need not be searched again. */
let lastFaultless: Topology | undefined;

function haveSameAddresses(a: Topology, b: Topology): boolean {
  const isWiredAlike = (machine: Machine, position: number): boolean => {
    const other = b.machines[position];
    return machine === other || (machine.host === other?.host && isAlike(machine.interfaces, other.interfaces));
  };
  return (
    a.machines.length === b.machines.length &&
    a.machines.every(isWiredAlike) &&
    isAlike(a.networks, b.networks) &&
    isAlike(a.clusters, b.clusters)
  );
}

/** The addresses of a topology, for all the address rules. */
export class Addressing {
  readonly views: SubnetView[] = [];
  /** The claims that may be wrongly placed: outside their range, on an obstacle, or in the DHCP range. */
  readonly suspects: Claim[] = [];
  /** Claims on an address that an earlier claim has too. */
  readonly clashes: [first: Claim, second: Claim][] = [];
  readonly #topology: Topology;
  readonly #networks: Map<string, Network>;
  readonly #views = new Map<Subnet | null, SubnetView>();
  readonly #byNetwork = new Map<Network, SubnetView[]>();
  #taken: Map<Network, Set<string>> | undefined;
  readonly #spare = new Map<Plot, Range[]>();
  #claims: Claim[] | undefined;

  constructor(topology: Topology, networks: Map<string, Network>) {
    this.#topology = topology;
    this.#networks = networks;
    for (const network of topology.networks) {
      for (const [host, subnets] of subnetViews(network)) {
        for (const family of FAMILIES) {
          const subnet = subnets[family];
          if (!subnet) continue;
          const view = { network, host, family, plot: plotOf(subnet) };
          this.views.push(view);
          append(this.#byNetwork, network, view);
          this.#views.set(subnet, view);
        }
      }
    }
    // Only topologies that nobody changes can be compared with later ones.
    const isLasting = workingsOf(topology)?.stored !== undefined;
    if (!(isLasting && lastFaultless && haveSameAddresses(lastFaultless, topology))) this.#screen();
    if (isLasting && this.suspects.length + this.clashes.length === 0) lastFaultless = topology;
  }

  /** Every address. Sound designs have many and need none, so they are made when first asked for. */
  get claims(): Claim[] {
    if (this.#claims) return this.#claims;
    const claims: Claim[] = [];
    this.#eachAddress((address, origin, network, plot, holder, machine) => {
      const claim = claimOn(address, origin, network, plot, holder, machine);
      if (claim) claims.push(claim);
    });
    this.#claims = claims;
    return claims;
  }

  viewOf(subnet: Subnet | null): SubnetView | undefined {
    return this.#views.get(subnet);
  }

  /** A network's subnets: its own, then each host's. */
  viewsOf(network: Network): SubnetView[] {
    return this.#byNetwork.get(network) ?? [];
  }

  /** Whether a machine or a virtual IP has an address. */
  isTaken(network: Network, family: Family, value: bigint): boolean {
    return (this.#taken ?? this.#screen()).get(network)?.has(formatAddress({ family, value })) ?? false;
  }

  /** A free address for a fix to offer. No two calls give the same one, so that fixes can be applied together. */
  spareAddress({ network, family, plot, value: near }: Claim): string | null {
    if (!plot) return null;
    const runs = this.#spare.get(plot) ?? freeRuns(plot, near);
    this.#spare.set(plot, runs);
    for (const run of runs) {
      while (run.start <= run.end) {
        const value = run.start++;
        if (!this.isTaken(network, family, value)) return formatAddress({ family, value });
      }
    }
    return null;
  }

  /** Finds the suspects and the clashes, and gives the addresses that are taken. */
  #screen(): Map<Network, Set<string>> {
    const byNetwork = new Map(this.#topology.networks.map((network) => [network, new Set<string>()]));
    this.#taken = byNetwork;
    let isRepeated = false;
    this.#eachAddress((address, origin, network, plot, holder, machine) => {
      if (!isWellPlaced(address, plot)) {
        const claim = claimOn(address, origin, network, plot, holder, machine);
        if (claim) this.suspects.push(claim);
        if (!claim || claim.obstacle) return;
      }
      const taken = byNetwork.get(network);
      if (taken && taken.size === taken.add(address).size) isRepeated = true;
    });
    if (!isRepeated) return byNetwork;
    const pairs = repeats(this.claims, ({ obstacle, network, address }) =>
      obstacle ? null : `${network.key} ${address}`,
    );
    for (const pair of pairs) this.clashes.push(pair);
    return byNetwork;
  }

  #eachAddress(visit: (...sighting: Parameters<typeof claimOn>) => void): void {
    const { machines, clusters } = this.#topology;
    for (const machine of machines) {
      for (const nic of machine.interfaces) {
        const network = this.#networks.get(nic.network);
        if (!network) continue;
        const subnets = subnetsOn(network, machine.host);
        const { ipv4, ipv6 } = nic;
        if (ipv4.address !== null)
          visit(ipv4.address, ipv4.origin, network, this.viewOf(subnets.ipv4)?.plot, nic, machine);
        if (ipv6.address !== null)
          visit(ipv6.address, ipv6.origin, network, this.viewOf(subnets.ipv6)?.plot, nic, machine);
      }
    }
    for (const cluster of clusters) {
      const network = this.#networks.get(cluster.network ?? "");
      if (!network || cluster.vip === null) continue;
      const founder = machines.find(({ id }) => id === cluster.controlPlanes[0]);
      const subnet = vipSubnet(network, founder, familyOf(cluster.vip), cluster.vip);
      visit(cluster.vip, cluster.vipOrigin, network, this.viewOf(subnet)?.plot, cluster, null);
    }
  }
}
