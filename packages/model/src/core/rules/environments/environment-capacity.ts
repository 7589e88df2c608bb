import { hostCapacities } from "../../capacity/hosts.ts";
import { poolCapacities } from "../../capacity/storage.ts";
import { sum } from "../../resolve/maps.ts";
import type { Topology } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import { amount, counted, listed, type Rule, type RuleContext } from "../support/index.ts";
import { nameOf, sharesSite, twinOf } from "./sharing.ts";

/** Something that environments draw on together. `id` is the same in each of them. */
interface Use {
  id: string;
  label: string;
  path: Path;
  used: number;
  limit: number | null;
  words(value: number): string;
  isHard?: boolean;
}

/** What a topology takes, with its hosts under the keys that the checked one has for them. */
function usesOf(context: RuleContext, topology: Topology): Use[] {
  const { platform } = context;
  const ours = new Map(context.topology.hosts.map((host) => [twinOf(context, host, topology)?.key, host.key]));
  const hosts = (platform.isCloud ? [] : hostCapacities(topology, [])).flatMap(({ key, memory, cpus }): Use[] => {
    const [label, path] = [`Host ${key}`, ["hosts", key]];
    return [
      {
        id: `memory ${ours.get(key)}`,
        label,
        path,
        ...memory,
        words: (value) => `${amount(value)} of memory`,
        isHard: true,
      },
      { id: `cpus ${ours.get(key)}`, label, path, ...cpus, words: (value) => counted(value, "vCPU") },
    ];
  });
  const pools = poolCapacities(topology, platform).map(({ key, host, storage }): Use => {
    const name = topology.pools.find((pool) => pool.key === key)?.name;
    const label = `Pool ${key}${host === null ? "" : ` on ${host}`}`;
    return { id: `pool ${name} ${host && ours.get(host)}`, label, path: ["pools", key], ...storage, words: amount };
  });
  const quotas = (platform.quota?.(topology) ?? []).map(({ kind, used, limit, stated }): Use => {
    const words = (value: number): string => (kind === "memory" || kind === "storage" ? amount(value) : `${value}`);
    const path = [platform.name, "quota", kind];
    return { id: `quota ${kind}`, label: `The quota of ${kind}`, path, used, limit: stated ? limit : null, words };
  });
  return [...hosts, ...pools, ...quotas];
}

export const environmentCapacity: Rule = {
  id: "environment-capacity",
  severity: "warning",
  explanation:
    "Environments at one site each fit a host, a pool or a stated quota, but do not fit it together. For a host's memory it is an error. If they are in different projects, override `cloud` or accept the warning.",
  *check(context) {
    const near = context.neighbours.filter(({ topology }) => sharesSite(context, topology));
    if (near.length === 0) return;
    const others = near.map((other) => ({
      other,
      uses: new Map(usesOf(context, other.topology).map((use) => [use.id, use.used])),
    }));
    for (const { id, label, path, used, limit, words, isHard } of usesOf(context, context.topology)) {
      const sharers = others.filter(({ uses }) => uses.get(id));
      const total = used + sum(sharers, ({ uses }) => uses.get(id) ?? 0);
      if (limit === null || used === 0 || used > limit || total <= limit) continue;
      yield {
        path,
        severity: isHard ? "error" : "warning",
        message: `${label} has room for ${words(limit)}. Together with ${listed(sharers.map(({ other }) => nameOf(other)))}, ${words(total)} is needed.`,
      };
    }
  },
};
