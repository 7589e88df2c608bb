import type { HostDesign, PoolDesign } from "../design/design.ts";
import { canonicalAddress } from "../net/address.ts";
import { parseCpuList } from "../net/cpu-list.ts";
import { type Context, itemOf } from "./context.ts";
import {
  DEBIAN_UEFI_CODE,
  DEBIAN_UEFI_VARS,
  DEFAULT_URI,
  LIBVIRT_IMAGES,
  USUAL_HOST,
  USUAL_POOL,
} from "./platform-defaults.ts";
import type { Host, LibvirtSite, OpenstackSite, Pool, ProxmoxSite } from "./topology.ts";

function resolveHost(context: Context, key: string, stated: HostDesign, implicit: boolean): Host {
  const name = context.fill(stated.name ?? key, { design: context.name, host: key });
  const numa = (stated.numa ?? []).map((list) => parseCpuList(list) ?? []);
  const { description, formerly, extra } = itemOf(context, key, name, stated);
  return {
    key,
    name,
    description,
    formerly,
    extra,
    implicit,
    cpus: stated.cpus ?? (new Set(numa.flat()).size || null),
    memory: stated.memory ?? null,
    reserve: stated.reserve ?? 0,
    overcommit: { cpus: stated.overcommit?.cpus ?? 4, memory: stated.overcommit?.memory ?? 1 },
    numa,
    address: stated.address === undefined ? null : canonicalAddress(stated.address),
    libvirt: {
      uri: stated.libvirt?.uri ?? DEFAULT_URI,
      uefiCode: stated.libvirt?.uefi_code ?? DEBIAN_UEFI_CODE,
      uefiVars: stated.libvirt?.uefi_vars ?? DEBIAN_UEFI_VARS,
    },
  };
}

/** The design's hosts, or one of unknown size. */
export function resolveHosts(context: Context): Host[] {
  const hosts = Object.entries(context.design.hosts ?? {}).map(([key, host]) => resolveHost(context, key, host, false));
  return hosts.length > 0 ? hosts : [resolveHost(context, USUAL_HOST[context.platform], {}, true)];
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
  // Only libvirt pools can be made: datastores and volume types are the operator's.
  const existing = stated.existing === true || context.platform !== "libvirt";
  const pattern = stated.name ?? (existing ? key : (context.design.naming?.pool ?? "{design}-{pool}"));
  const name = context.fill(pattern, { design: context.name, pool: key });
  const keys = hosts.map((host) => host.key);
  const listed = keys.filter((host) => stated.hosts?.includes(host));
  const usualPath = existing && name === USUAL_POOL.libvirt ? LIBVIRT_IMAGES : `${LIBVIRT_IMAGES}/${name}`;
  const { description, formerly, extra } = itemOf(context, key, name, stated);
  return {
    key,
    name,
    description,
    formerly,
    extra,
    implicit,
    existing,
    shared: stated.shared ?? false,
    size: stated.size ?? null,
    hosts: listed.length > 0 ? listed : keys,
    libvirt: { path: stated.libvirt?.path ?? usualPath },
  };
}

/**
 * The design's pools, and the platform's usual one: a declared pool if one stands for it, else an implicit one that
 * belongs in the topology only while something needs it.
 */
export function resolvePools(context: Context, hosts: Host[]): { declared: Pool[]; usual: Pool } {
  const declared = Object.entries(context.design.pools ?? {}).map(([key, pool]) =>
    resolvePool(context, key, pool, hosts),
  );
  const key = USUAL_POOL[context.platform];
  const usual = declared.find((pool) => pool.name === key) ?? declared.find((pool) => pool.key === key);
  return { declared, usual: usual ?? resolvePool(context, key, { existing: true }, hosts, true) };
}

/** The settings of all three platforms. */
export function resolveSites(
  { design, assigned, platform }: Context,
  hosts: Host[],
): { libvirt: LibvirtSite; proxmox: ProxmoxSite; openstack: OpenstackSite } {
  const { proxmox = {}, openstack = {} } = design;
  const { description: _, ...quota } = openstack.quota ?? {};
  const gone = [...assigned.hosts].filter(([key]) => !hosts.some((host) => host.key === key));
  return {
    libvirt: {
      firstHost: assigned.firstHost ?? hosts[0]?.key ?? USUAL_HOST.libvirt,
      retiredHosts: platform === "libvirt" ? gone.map(([key, uri]) => ({ key, uri })) : [],
    },
    proxmox: {
      endpoint: proxmox.endpoint ?? null,
      insecure: proxmox.insecure ?? false,
      takenVmids: proxmox.taken_vmids ?? [],
      importStore: proxmox.import_store ?? "local",
      snippetStore: proxmox.snippet_store ?? "local",
    },
    openstack: {
      cloud: openstack.cloud ?? null,
      region: openstack.region ?? null,
      externalNetwork: openstack.external_network ?? null,
      quota,
    },
  };
}
