import { familyOf, formatAddress, parseAddress } from "../../net/address.ts";
import { contains, type Range, subtractRanges } from "../../net/range.ts";
import { type Obstacle, obstacleAt, type ParsedSubnet, parseSubnet } from "../../resolve/addresses/parsed-subnet.ts";
import { type VipHolder, vipHolders, vipSubnet } from "../../resolve/addresses/vips.ts";
import { append } from "../../resolve/maps.ts";
import { subnetsOn, subnetViews } from "../../resolve/networks.ts";
import type { Interface, Machine, Network, Origin, Subnet, Topology } from "../../resolve/topology.ts";
import { FAMILIES, type Family } from "../../values.ts";
import { repeats } from "./repeats.ts";

/** An address that an interface, a cluster or a load balancer has. */
export interface Claim {
  address: string;
  value: bigint;
  family: Family;
  origin: Origin | null;
  network: Network;
  /** Null where the network has no CIDR of the family. */
  parsed: ParsedSubnet | null;
  obstacle: Obstacle | null;
  owner: { machine: Machine; nic: Interface; holder: null } | { machine: null; nic: null; holder: VipHolder };
}

/** One of a network's subnets: its own, or the one that a host sees. */
export interface SubnetView {
  network: Network;
  host: string | null;
  family: Family;
  parsed: ParsedSubnet;
}

/** What Topoform may pick in a subnet, starting from an address and wrapping around. */
function freeRuns(parsed: ParsedSubnet, from: bigint): Range[] {
  const pool = parsed.static ?? parsed.usable;
  const holes = [parsed.gateway ?? [], parsed.hostAddress ?? [], parsed.dhcp ?? [], parsed.reserved].flat();
  const before = { ...pool, end: from - 1n };
  const after = { ...pool, start: from };
  return [...subtractRanges(pool, [...holes, before]), ...subtractRanges(pool, [...holes, after])];
}

/** Whether an address is where Topoform would have put it, so that no rule has anything to say of its place. */
function isWellPlaced(claim: Claim): boolean {
  const { parsed, obstacle } = claim;
  if (!parsed || obstacle) return false;
  return contains(parsed.static ?? parsed.usable, claim) && !(parsed.dhcp && contains(parsed.dhcp, claim));
}

/** The addresses of a topology, for all the address rules. */
export class Addressing {
  readonly views: SubnetView[] = [];
  /** Every address. */
  readonly claims: Claim[] = [];
  /** The claims that may be wrongly placed: outside their range, on an obstacle, or in the DHCP range. */
  readonly suspects: Claim[];
  /** Claims on an address that an earlier claim has too. */
  readonly clashes: [first: Claim, second: Claim][];
  readonly #views = new Map<Subnet | null, SubnetView>();
  readonly #byNetwork = new Map<Network, SubnetView[]>();
  readonly #taken: Set<string | null>;
  readonly #spare = new Map<ParsedSubnet, Range[]>();

  constructor(topology: Topology, networks: Map<string, Network>) {
    for (const network of topology.networks) {
      for (const [host, subnets] of subnetViews(network)) {
        for (const family of FAMILIES) {
          const subnet = subnets[family];
          if (!subnet) continue;
          const view = { network, host, family, parsed: parseSubnet(subnet) };
          this.views.push(view);
          append(this.#byNetwork, network, view);
          this.#views.set(subnet, view);
        }
      }
    }
    this.#collectClaims(topology, networks);
    const keyOf = ({ obstacle, network, address }: Claim): string | null =>
      obstacle ? null : `${network.key} ${address}`;
    this.suspects = this.claims.filter((claim) => !isWellPlaced(claim));
    this.clashes = repeats(this.claims, keyOf);
    this.#taken = new Set(this.claims.map(keyOf));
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
    return this.#taken.has(`${network.key} ${formatAddress({ family, value })}`);
  }

  /** A free address for a fix to offer. No two calls give the same one, so that fixes can be applied together. */
  spareAddress({ network, family, parsed, value: near }: Claim): string | null {
    if (!parsed) return null;
    const runs = this.#spare.get(parsed) ?? freeRuns(parsed, near);
    this.#spare.set(parsed, runs);
    for (const run of runs) {
      while (run.start <= run.end) {
        const value = run.start++;
        if (!this.isTaken(network, family, value)) return formatAddress({ family, value });
      }
    }
    return null;
  }

  #claim(address: string, origin: Origin | null, network: Network, subnet: Subnet | null, owner: Claim["owner"]): void {
    const numeric = parseAddress(address);
    if (!numeric) return;
    const { family, value } = numeric;
    const parsed = this.viewOf(subnet)?.parsed ?? null;
    this.claims.push({
      address,
      value,
      family,
      origin,
      network,
      parsed,
      obstacle: parsed && obstacleAt(parsed, value),
      owner,
    });
  }

  #collectClaims(topology: Topology, networks: Map<string, Network>): void {
    const { machines } = topology;
    for (const machine of machines) {
      for (const nic of machine.interfaces) {
        const network = networks.get(nic.network);
        for (const family of FAMILIES) {
          const { address, origin } = nic[family];
          if (!network || address === null) continue;
          this.#claim(address, origin, network, subnetsOn(network, machine.host)[family], {
            machine,
            nic,
            holder: null,
          });
        }
      }
    }
    for (const holder of vipHolders(topology)) {
      const { vip, vipOrigin, network: key } = holder.item;
      const network = networks.get(key ?? "");
      if (!network || vip === null) continue;
      const founder = machines.find(({ id }) => id === holder.founder);
      const subnet = vipSubnet(network, founder, familyOf(vip), vip);
      this.#claim(vip, vipOrigin, network, subnet, { machine: null, nic: null, holder });
    }
  }
}
