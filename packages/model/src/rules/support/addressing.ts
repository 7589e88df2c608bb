import { formatAddress, parseAddress } from "../../net/address.ts";
import { type Range, subtractRanges } from "../../net/range.ts";
import { type Obstacle, obstacleAt, type Plot, plotOf } from "../../resolve/addresses/plot.ts";
import { vipSubnet } from "../../resolve/addresses/vips.ts";
import { subnetsOn, subnetViews } from "../../resolve/networks.ts";
import type { Cluster, Interface, Machine, Network, Origin, Subnet, Topology } from "../../resolve/topology.ts";
import { FAMILIES, type Family } from "../../values.ts";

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

/** What Topoform may pick in a subnet, starting from an address and wrapping around. */
function freeRuns(plot: Plot, from: bigint): Range[] {
  const pool = plot.static ?? plot.usable;
  const holes = [plot.gateway ?? [], plot.hostAddress ?? [], plot.dhcp ?? [], plot.reserved].flat();
  const before = { ...pool, end: from - 1n };
  const after = { ...pool, start: from };
  return [...subtractRanges(pool, [...holes, before]), ...subtractRanges(pool, [...holes, after])];
}

/** Every address of a topology, read into numbers once for all the address rules. */
export class Addressing {
  readonly views: SubnetView[] = [];
  readonly claims: Claim[] = [];
  /** Claims on an address that an earlier claim has too. */
  readonly clashes: [first: Claim, second: Claim][] = [];
  readonly #views = new Map<Subnet | null, SubnetView>();
  readonly #taken = new Map<Network, Record<Family, Map<string, Claim>>>();
  readonly #spare = new Map<Plot, Range[]>();

  constructor(topology: Topology, networks: Map<string, Network>, machines: Map<string, Machine>) {
    for (const network of topology.networks) {
      this.#taken.set(network, { ipv4: new Map(), ipv6: new Map() });
      for (const [host, subnets] of subnetViews(network)) {
        for (const family of FAMILIES) {
          const subnet = subnets[family];
          if (!subnet) continue;
          const view = { network, host, family, plot: plotOf(subnet) };
          this.views.push(view);
          this.#views.set(subnet, view);
        }
      }
    }
    for (const machine of topology.machines) {
      for (const nic of machine.interfaces) {
        const network = networks.get(nic.network);
        if (!network) continue;
        const subnets = subnetsOn(network, machine.host);
        for (const family of FAMILIES) {
          const { address, origin } = nic[family];
          if (address !== null) this.#claim(network, subnets[family], address, origin, { machine, nic, cluster: null });
        }
      }
    }
    for (const cluster of topology.clusters) {
      const network = networks.get(cluster.network ?? "");
      const vip = parseAddress(cluster.vip ?? "");
      if (!network || !vip || cluster.vip === null) continue;
      const subnet = vipSubnet(network, machines.get(cluster.controlPlanes[0] ?? ""), vip.family, cluster.vip);
      this.#claim(network, subnet, cluster.vip, cluster.vipOrigin, { machine: null, nic: null, cluster });
    }
  }

  viewOf(subnet: Subnet | null): SubnetView | undefined {
    return this.#views.get(subnet);
  }

  /** Whether a machine or a virtual IP has an address. */
  isTaken(network: Network, family: Family, value: bigint): boolean {
    return this.#taken.get(network)?.[family].has(formatAddress({ family, value })) ?? false;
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

  #claim(network: Network, subnet: Subnet | null, address: string, origin: Origin | null, owner: Claim["owner"]): void {
    const parsed = parseAddress(address);
    if (!parsed) return;
    const { family, value } = parsed;
    const plot = this.#views.get(subnet)?.plot ?? null;
    const claim = { address, value, family, origin, network, plot, obstacle: plot && obstacleAt(plot, value), owner };
    this.claims.push(claim);
    if (claim.obstacle) return;
    const taken = this.#taken.get(network)?.[family];
    const first = taken?.get(address);
    if (first) this.clashes.push([first, claim]);
    else taken?.set(address, claim);
  }
}
