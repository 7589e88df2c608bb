import type { HostDesign, PoolDesign } from "../design/design.ts";
import { canonicalAddress } from "../net/address.ts";
import { parseCpuList } from "../net/cpu-list.ts";
import { type Context, itemOf, toComplete } from "./context.ts";
import { fill } from "./patterns.ts";
import type { Host, Pool } from "./topology.ts";

function resolveHost(context: Context, key: string, stated: HostDesign, implicit: boolean): Host {
  const name = fill(stated.name ?? key, { design: context.name, host: key });
  const numa = (stated.numa ?? []).map((list) => parseCpuList(list) ?? []);
  return toComplete<Host>({
    ...itemOf(context, key, name, stated),
    implicit,
    cpus: stated.cpus ?? (new Set(numa.flat()).size || null),
    memory: stated.memory ?? null,
    reserve: stated.reserve ?? 0,
    overcommit: { cpus: stated.overcommit?.cpus ?? 4, memory: stated.overcommit?.memory ?? 1 },
    numa,
    address: stated.address === undefined ? null : canonicalAddress(stated.address),
  });
}

/** The design's hosts, or one of unknown size. */
export function resolveHosts(context: Context): Host[] {
  const hosts = Object.entries(context.design.hosts ?? {}).map(([key, host]) => resolveHost(context, key, host, false));
  return hosts.length > 0 ? hosts : [resolveHost(context, context.platform.usualHost, {}, true)];
}

/** The memory that a host's machines may have between them, or null if unknown. */
export function memoryLimit({ memory, reserve, overcommit }: Host): number | null {
  // Rounding keeps 100 GiB × 1.15 from falling a byte short of 115 GiB.
  return memory === null ? null : Math.round(Math.max(0, memory - reserve) * overcommit.memory);
}

/** The vCPUs that a host's machines should have between them, or null if unknown. */
export function cpuLimit({ cpus, overcommit }: Host): number | null {
  return cpus === null ? null : Math.floor(cpus * overcommit.cpus + 1e-9);
}

/** Whether a host could run one machine by itself: a thread for each vCPU, and memory within its limit. */
export function canHold(host: Host, size: { cpus: number | null; memory: number | null }): boolean {
  return (size.cpus ?? 0) <= (host.cpus ?? Infinity) && (size.memory ?? 0) <= (memoryLimit(host) ?? Infinity);
}

function resolvePool(context: Context, key: string, stated: PoolDesign, hosts: Host[], implicit = false): Pool {
  const existing = stated.existing === true || !context.platform.makesPools;
  const pattern = stated.name ?? (existing ? key : (context.design.naming?.pool ?? "{design}-{pool}"));
  const name = fill(pattern, { design: context.name, pool: key });
  const keys = hosts.map((host) => host.key);
  const listed = keys.filter((host) => stated.hosts?.includes(host));
  return toComplete<Pool>({
    ...itemOf(context, key, name, stated),
    implicit,
    existing,
    shared: stated.shared ?? false,
    size: stated.size ?? null,
    hosts: listed.length > 0 ? listed : keys,
  });
}

/**
 * The design's pools, and the platform's usual one: a declared pool if one stands for it, else an implicit one that
 * belongs in the topology only while something needs it.
 */
export function resolvePools(context: Context, hosts: Host[]): { declared: Pool[]; usual: Pool } {
  const declared = Object.entries(context.design.pools ?? {}).map(([key, pool]) =>
    resolvePool(context, key, pool, hosts),
  );
  const key = context.platform.usualPool;
  const usual = declared.find((pool) => pool.name === key) ?? declared.find((pool) => pool.key === key);
  return { declared, usual: usual ?? resolvePool(context, key, { existing: true }, hosts, true) };
}
