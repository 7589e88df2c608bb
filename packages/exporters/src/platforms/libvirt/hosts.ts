import type { Host, Machine, Network, Pool, Topology } from "@topoform/model";
import { type RootBuilder, t } from "../../program/index.ts";
import { type StoredImage, storedImages } from "./images.ts";
import { libvirt } from "./provider.ts";

/** One host, with everything that the export puts on it or uses there. */
export interface HostSite {
  host: Host;
  /** Its provider's alias. The first host has none, for life. */
  alias: string | null;
  machines: Machine[];
  pools: Pool[];
  networks: Network[];
  images: StoredImage[];
}

/** Writes a provider block for every host, retired ones included, and gives the hosts that hold something. */
export function connectHosts(root: RootBuilder, topology: Topology): HostSite[] {
  const { firstHost, retiredHosts } = topology.libvirt;
  const inputs = new Set<string>();
  const connect = (key: string, uri: string, comment?: string): void => {
    const tidy = `libvirt_uri_${key.toLowerCase().replaceAll("-", "_")}`;
    const name = key === firstHost ? "libvirt_uri" : inputs.has(tidy) ? `${tidy}_${inputs.size}` : tidy;
    inputs.add(name);
    const input = root.input(name, t.string, `The libvirt connection URI of host ${key}.`, { default: uri });
    root.configure(libvirt, { uri: input }, { alias: key === firstHost ? undefined : key, comment });
  };
  for (const host of topology.hosts) connect(host.key, host.libvirt.uri);
  for (const { key, uri } of retiredHosts) {
    connect(key, uri, `Host ${key} has left the design. OpenTofu needs this block until it has emptied the host.`);
  }

  const wired = new Set(topology.machines.flatMap((machine) => machine.interfaces.map((nic) => nic.network)));
  const home = topology.hosts.find((host) => host.key === firstHost) ?? topology.hosts[0];
  const sites = topology.hosts.map((host): HostSite => {
    const guests = topology.machines.filter((machine) => machine.host === host.key);
    const machines = guests.filter(({ adopted }) => !adopted);
    const images = storedImages(machines, topology);
    const pools = new Set([...machines.flatMap((machine) => machine.disks), ...images].map(({ pool }) => pool));
    const joins = (key: string) => (machine: Machine) => machine.interfaces.some(({ network }) => network === key);
    return {
      host,
      alias: host.key === firstHost ? null : host.key,
      machines,
      images,
      pools: topology.pools.filter((pool) => pools.has(pool.key) || (!pool.existing && pool.hosts.includes(host.key))),
      // A network goes where its machines are. One without machines is still made, on the first host.
      networks: topology.networks.filter(({ key, mode }) =>
        mode === "existing" ? machines.some(joins(key)) : wired.has(key) ? guests.some(joins(key)) : host === home,
      ),
    };
  });
  return sites.filter(({ machines, pools, networks }) => machines.length + pools.length + networks.length > 0);
}

/** The name, earlier names and provider of a module call on one host. */
export function callOptions(
  { host, alias }: HostSite,
  stem: string,
  formerStems: string[],
): { name: string; formerly: string[]; providers: Record<string, string> } {
  if (alias === null) return { name: stem, formerly: formerStems, providers: {} };
  const names = [...formerStems, stem].flatMap((each) => [...host.formerly, host.key].map((key) => `${each}__${key}`));
  return { name: `${stem}__${alias}`, formerly: names.slice(0, -1), providers: { libvirt: alias } };
}
