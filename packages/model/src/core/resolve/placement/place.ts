import { addToAddress, parseAddress } from "../../net/address.ts";
import { parseCpuList } from "../../net/cpu-list.ts";
import { canonicalPci } from "../../net/pci.ts";
import { contains } from "../../net/range.ts";
import { keepSpecimen } from "../../specimens.ts";
import { FAMILIES } from "../../values.ts";
import { plotOf } from "../addresses/plot.ts";
import type { Context, Draft } from "../context.ts";
import { groupBy, hasKeys } from "../maps.ts";
import { hasSubnetPerHost, isHostLocal, subnetsOn } from "../networks.ts";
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

function loadOf(drafts: Draft[], bins: Bin[]): Load {
  const load: Load = { memory: 0, cpus: 0, threads: 0, exclusive: [], apart: [], bins, bin: null };
  for (const { spec, size } of drafts) {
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
function suitable({ spec, size }: Draft, bins: Bin[], { pools, networks }: Site): Bin[] {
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
          const range = subnet && plotOf(subnet)[part];
          return range !== null && contains(range, address);
        });
      }
    }
  }
  return left;
}

/** Sorts machines into sets that must share a host, because host-local networks join them. */
function companions(drafts: Draft[], { hosts, networks }: Site, { platform }: Context): Draft[][] {
  const parents = new Map<string, string>();
  const keys = hosts.map((host) => host.key);
  for (const network of networks.values()) {
    if (isHostLocal(network, platform) && !hasSubnetPerHost(network, keys)) parents.set(network.key, network.key);
  }
  const rootOf = (key: string): string => {
    let root = key;
    for (let parent = parents.get(root); parent !== undefined && parent !== root; parent = parents.get(root))
      root = parent;
    parents.set(key, root);
    return root;
  };
  if (parents.size === 0) return drafts.map((draft) => [draft]);
  const firstLocal = new Map<Draft, string>();
  for (const draft of drafts) {
    for (const { network = "" } of draft.spec.settings.interfaces ?? []) {
      if (!parents.has(network)) continue;
      const first = firstLocal.get(draft) ?? network;
      firstLocal.set(draft, first);
      parents.set(rootOf(network), rootOf(first));
    }
  }
  const sets = groupBy(drafts, (draft) => {
    const network = firstLocal.get(draft);
    return network === undefined ? draft : rootOf(network);
  });
  return [...sets.values()];
}

/** Gives each machine a host: the one that it has while that is allowed, the one that it is dealt, or one with room. */
export function placeMachines(context: Context, site: Site, drafts: Draft[]): void {
  const [only] = site.hosts;
  if (only && site.hosts.length === 1) {
    for (const draft of drafts) draft.host = only.key;
    return;
  }
  if (only) keepSpecimen(Bin, () => new Bin(only));
  const bins = site.hosts.map((host) => new Bin(host));
  const binOf = new Map(bins.map((bin) => [bin.host.key, bin]));
  const listed = (draft: Draft): Bin[] => draft.spec.settings.hosts?.flatMap((key) => binOf.get(key) ?? []) ?? [];

  for (const draft of drafts) {
    const bin = draft.record?.host === undefined ? undefined : binOf.get(draft.record.host);
    const allowed = draft.spec.settings.hosts;
    if (bin && (!allowed || allowed.includes(bin.host.key) || listed(draft).length === 0)) draft.host = bin.host.key;
  }
  if (drafts.every((draft) => draft.host !== null)) return;
  for (const draft of drafts) if (draft.host !== null) binOf.get(draft.host)?.carry(loadOf([draft], bins));

  for (const draft of drafts) {
    if (draft.host !== null || !draft.spec.settings.hosts) continue;
    const hand = listed(draft);
    if (hand.length === 0) continue;
    const { offset, node, settings } = draft.spec;
    const turn = offset % hand.length;
    const inTurn = [...hand.slice(turn), ...hand.slice(0, turn)];
    // A skipped index can deal two machines the same host while another has none.
    const bin = (settings.spread === "hard" && inTurn.find((next) => next.count([`node ${node}`]) === 0)) || inTurn[0];
    bin?.carry(loadOf([draft], bins));
    draft.host = bin?.host.key ?? null;
  }

  // Only per-host addresses make one machine of a node differ from the next.
  const differ = [...site.networks.values()].some((network) => hasKeys(network.perHost));
  let last: { settings: object; bins: Bin[] } | undefined;
  const binsFor = (draft: Draft): Bin[] => {
    const { settings } = draft.spec;
    if (differ || last?.settings !== settings) last = { settings, bins: suitable(draft, bins, site) };
    return last.bins;
  };

  const loads: [Load, Draft[]][] = [];
  for (const set of companions(drafts, site, context)) {
    const waiting = set.every(isWaiting) ? set : set.filter(isWaiting);
    if (waiting.length === 0) continue;
    let options =
      waiting.length < set.length ? narrow(bins, (bin) => set.some(({ host }) => host === bin.host.key)) : bins;
    for (const draft of waiting) {
      const fitting = binsFor(draft);
      if (fitting !== bins) options = narrow(options, (bin) => fitting.includes(bin));
    }
    // A hard spread is the user's own wish, so it outranks keeping a host-local network on one host.
    const spread = waiting.length > 1 || waiting.length < set.length ? waiting.filter(isSpreadHard) : [];
    const together = spread.length > 0 ? waiting.filter((draft) => !isSpreadHard(draft)) : waiting;
    if (together.length > 0) loads.push([loadOf(together, options), together]);
    for (const draft of spread) loads.push([loadOf([draft], binsFor(draft)), [draft]]);
  }
  pack(
    loads.map(([load]) => load),
    bins,
  );
  for (const [load, set] of loads) for (const draft of set) draft.host = load.bin?.host.key ?? null;
}

function isWaiting({ host }: Draft): boolean {
  return host === null;
}

function isSpreadHard({ spec }: Draft): boolean {
  const settings: { spread?: string; count?: number } = spec.settings;
  return settings.spread === "hard" && (settings.count ?? 1) > 1;
}
