import { addToAddress, parseAddress } from "../../net/address.ts";
import { parseCpuList } from "../../net/cpu-list.ts";
import { canonicalPci } from "../../net/pci.ts";
import { contains } from "../../net/range.ts";
import { FAMILIES } from "../../values.ts";
import { parseSubnet } from "../addresses/parsed-subnet.ts";
import type { Placement } from "../machine-spec.ts";
import { groupBy, hasKeys } from "../maps.ts";
import { hasSubnetPerHost, subnetsOn } from "../networks.ts";
import { canHold } from "../site.ts";
import { shareOf } from "../specs.ts";
import type { Host, Network, Pool } from "../topology.ts";
import { Bin, type Load, pack } from "./packing.ts";

interface Site {
  hosts: Host[];
  pools: Map<string, Pool>;
  networks: Map<string, Network>;
}

/** The hosts that pass a test, or all of them if none does: the rules will say why that cannot work. */
function narrow(bins: Bin[], test: (bin: Bin) => boolean): Bin[] {
  if (bins.every(test)) return bins;
  const passing = bins.filter(test);
  return passing.length > 0 ? passing : bins;
}

function loadOf(placements: Placement[], bins: Bin[]): Load {
  const load: Load = { memory: 0, cpus: 0, threads: 0, exclusive: [], apart: [], bins, bin: null };
  for (const { spec, size } of placements) {
    const { spread, pin, devices, cluster, role } = spec.settings;
    load.memory += size.memory ?? 0;
    load.cpus += size.cpus ?? 0;
    if (spread) (spread === "hard" ? load.exclusive : load.apart).push(`node ${spec.node}`);
    if (cluster !== undefined && role === "control-plane") load.apart.push(`cluster ${cluster}`);
    for (const { pci } of devices ?? []) if (pci !== undefined) load.exclusive.push(`pci ${canonicalPci(pci)}`);
    if (pin === undefined) continue;
    const threads = parseCpuList(pin);
    load.threads += threads?.length ?? size.cpus ?? 0;
    for (const thread of threads ?? []) load.exclusive.push(`thread ${thread}`);
  }
  return load;
}

/** The hosts on which a machine's size, pools, pins and per-host addresses can work. */
function suitable({ spec, size }: Placement, bins: Bin[], { pools, networks }: Site): Bin[] {
  const { disks = [], interfaces = [], pin } = spec.settings;
  let left = narrow(bins, (bin) => canHold(bin.host, size));
  for (const disk of pools.size > 0 ? disks : []) {
    const named = pools.get(disk.pool ?? "");
    const usable = named ? [named] : [...pools.values()];
    if (usable.some((pool) => pool.hosts.length === bins.length)) continue;
    left = narrow(left, (bin) => usable.some((pool) => pool.hosts.includes(bin.host.key)));
  }
  if (pin !== undefined) {
    const highest = parseCpuList(pin)?.at(-1);
    left = narrow(left, ({ host }) => (highest === undefined ? host.cpus !== null : highest < (host.cpus ?? Infinity)));
  }
  for (const nic of interfaces) {
    const network = networks.get(nic.network ?? "");
    if (!network || !hasKeys(network.perHost)) continue;
    for (const family of FAMILIES) {
      const subnetOn = (bin: Bin) => subnetsOn(network, bin.host.key)[family];
      left = narrow(left, (bin) => subnetOn(bin) !== null);
      const share = shareOf(nic[family] ?? "auto", spec.offset, spec.override?.interfaces !== undefined);
      const first = share && parseAddress(share.value);
      const address = first && addToAddress(first, share.steps);
      if (!address) continue;
      for (const part of ["cidr", "static"] as const) {
        left = narrow(left, (bin) => {
          const subnet = subnetOn(bin);
          const range = subnet && parseSubnet(subnet)[part];
          return range !== null && contains(range, address);
        });
      }
    }
  }
  return left;
}

/** Sorts machines into sets that must share a host, because host-local networks join them. */
function companions(placements: Placement[], { hosts, networks }: Site): Placement[][] {
  const parents = new Map<string, string>();
  const keys = hosts.map((host) => host.key);
  for (const network of networks.values()) {
    if (network.isHostLocal && !hasSubnetPerHost(network, keys)) parents.set(network.key, network.key);
  }
  const rootOf = (key: string): string => {
    let root = key;
    for (let parent = parents.get(root); parent !== undefined && parent !== root; parent = parents.get(root))
      root = parent;
    parents.set(key, root);
    return root;
  };
  if (parents.size === 0) return placements.map((placement) => [placement]);
  const firstLocal = new Map<Placement, string>();
  for (const placement of placements) {
    for (const { network = "" } of placement.spec.settings.interfaces ?? []) {
      if (!parents.has(network)) continue;
      const first = firstLocal.get(placement) ?? network;
      firstLocal.set(placement, first);
      parents.set(rootOf(network), rootOf(first));
    }
  }
  const sets = groupBy(placements, (placement) => {
    const network = firstLocal.get(placement);
    return network === undefined ? placement : rootOf(network);
  });
  return [...sets.values()];
}

/** Gives each machine a host: the one that it has while that is allowed, the one that it is dealt, or one with room. */
export function placeMachines(site: Site, placements: Placement[]): void {
  const [only] = site.hosts;
  if (only && site.hosts.length === 1) {
    for (const placement of placements) placement.host = only.key;
    return;
  }
  const bins = site.hosts.map((host) => new Bin(host));
  const binOf = new Map(bins.map((bin) => [bin.host.key, bin]));
  const listed = (placement: Placement): Bin[] =>
    placement.spec.settings.hosts?.flatMap((key) => binOf.get(key) ?? []) ?? [];

  for (const placement of placements) {
    const bin = placement.record?.host === undefined ? undefined : binOf.get(placement.record.host);
    const allowed = placement.spec.settings.hosts;
    if (bin && (!allowed || allowed.includes(bin.host.key) || listed(placement).length === 0))
      placement.host = bin.host.key;
  }
  if (placements.every((placement) => placement.host !== null)) return;
  for (const placement of placements)
    if (placement.host !== null) binOf.get(placement.host)?.carry(loadOf([placement], bins));

  for (const placement of placements) {
    if (placement.host !== null || !placement.spec.settings.hosts) continue;
    const hand = listed(placement);
    if (hand.length === 0) continue;
    const { offset, node, settings } = placement.spec;
    const turn = offset % hand.length;
    const inTurn = [...hand.slice(turn), ...hand.slice(0, turn)];
    // A skipped index can deal two machines the same host while another has none.
    const bin = (settings.spread === "hard" && inTurn.find((next) => next.count([`node ${node}`]) === 0)) || inTurn[0];
    bin?.carry(loadOf([placement], bins));
    placement.host = bin?.host.key ?? null;
  }

  // Only per-host addresses make one machine of a node differ from the next.
  const differ = [...site.networks.values()].some((network) => hasKeys(network.perHost));
  let last: { settings: object; bins: Bin[] } | undefined;
  const binsFor = (placement: Placement): Bin[] => {
    const { settings } = placement.spec;
    if (differ || last?.settings !== settings) last = { settings, bins: suitable(placement, bins, site) };
    return last.bins;
  };

  const loads: [Load, Placement[]][] = [];
  for (const set of companions(placements, site)) {
    const waiting = set.every(isWaiting) ? set : set.filter(isWaiting);
    if (waiting.length === 0) continue;
    let options =
      waiting.length < set.length ? narrow(bins, (bin) => set.some(({ host }) => host === bin.host.key)) : bins;
    for (const placement of waiting) {
      const fitting = binsFor(placement);
      if (fitting !== bins) options = narrow(options, (bin) => fitting.includes(bin));
    }
    // A hard spread is the user's own wish, so it outranks keeping a host-local network on one host.
    const spread = waiting.length > 1 || waiting.length < set.length ? waiting.filter(isSpreadHard) : [];
    const together = spread.length > 0 ? waiting.filter((placement) => !isSpreadHard(placement)) : waiting;
    if (together.length > 0) loads.push([loadOf(together, options), together]);
    for (const placement of spread) loads.push([loadOf([placement], binsFor(placement)), [placement]]);
  }
  pack(
    loads.map(([load]) => load),
    bins,
  );
  for (const [load, set] of loads) for (const placement of set) placement.host = load.bin?.host.key ?? null;
}

function isWaiting({ host }: Placement): boolean {
  return host === null;
}

function isSpreadHard({ spec }: Placement): boolean {
  const settings: { spread?: string; count?: number } = spec.settings;
  return settings.spread === "hard" && (settings.count ?? 1) > 1;
}
