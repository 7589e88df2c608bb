import { FAMILIES, type Family } from "@topoform/model";
import { type Nic, type Reference, type Settings, Thing } from "../design/site.ts";
import { addTo } from "./matcher.ts";
import { addressOf, subnetOf } from "./values.ts";

interface Sighting {
  host: Reference | undefined;
  cidr: string;
  gateway: string | undefined;
}

/** Works out networks' subnets from the addresses that guests are given: on a bridge, nothing else tells. */
export class GuestSubnets {
  private readonly seen: Record<Family, Map<Thing, Sighting[]>> = { ipv4: new Map(), ipv6: new Map() };
  private readonly views = new Map<Thing, Partial<Record<Family, (host?: Reference) => ReturnType<typeof summary>>>>();

  /** Gives an interface a static address, written with its prefix. */
  give(nic: Nic, host: Reference | undefined, address: string | undefined, gateway: string | undefined): void {
    const subnet = subnetOf(address);
    if (!subnet) return;
    nic[subnet.family] ??= addressOf(address);
    if (!(nic.network instanceof Thing)) return;
    addTo(this.seen[subnet.family], nic.network, { host, cidr: subnet.cidr, gateway: addressOf(gateway) });
  }

  /** The subnet that `settle` gives the guests of one host. */
  view(network: Thing, host: Reference | undefined, family: Family): ReturnType<typeof summary> | undefined {
    return this.views.get(network)?.[family]?.(host);
  }

  /** Writes the subnets into the networks. What differs among hosts goes under `per_host`. */
  settle(): void {
    const overrides = new Map<Thing, Map<Thing, Settings>>();
    for (const family of FAMILIES) {
      for (const [network, sightings] of this.seen[family]) {
        const stated = network.settings[family];
        if (stated !== undefined && network.settings.mode !== "isolated") continue;
        const hosts = new Map<Thing, Sighting[]>();
        for (const each of sightings) if (each.host instanceof Thing) addTo(hosts, each.host, each);
        const views = [...hosts].map(([host, seen]) => ({ host, ...summary(seen) }));
        const { cidr, gateway } = summary(sightings);
        const oneCidr = views.every((view) => view.cidr === cidr);
        const oneGateway = oneCidr && views.every((view) => (view.gateway ?? gateway) === gateway);
        const subnet = { cidr, gateway: oneGateway ? gateway : undefined, ...subnetKeys(stated) };
        if (oneCidr) network.settings[family] = subnetSetting(subnet);
        const viewOf = (host?: Reference) =>
          (!oneGateway && views.find((view) => view.host === host)) || { cidr, gateway };
        this.views.set(network, { ...this.views.get(network), [family]: viewOf });
        if (oneGateway) continue;
        const byHost = overrides.get(network) ?? new Map<Thing, Settings>();
        overrides.set(network, byHost);
        for (const { host, ...view } of views) {
          byHost.set(host, { ...byHost.get(host), [family]: { ...view, cidr: oneCidr ? undefined : view.cidr } });
        }
        network.settings.per_host = () => Object.fromEntries([...byHost].map(([host, keys]) => [host.key, keys]));
      }
    }
  }
}

/** The first machine's subnet. A machine in another one is then reported as outside it. */
function summary(sightings: Sighting[]): { cidr: string | undefined; gateway: string | undefined } {
  const cidr = sightings[0]?.cidr;
  return { cidr, gateway: sightings.find((each) => each.cidr === cidr && each.gateway)?.gateway };
}

/** A subnet's keys, however it is written. */
export function subnetKeys(stated: Settings[string]): Settings {
  return typeof stated === "string" ? { cidr: stated } : ((stated as Settings | undefined) ?? {});
}

/** A subnet's keys, or its CIDR alone where that is all. */
export function subnetSetting(subnet: Settings): Settings[string] {
  return Object.entries(subnet).every(([key, value]) => key === "cidr" || value === undefined) ? subnet.cidr : subnet;
}

/** Whether a network has a subnet of this family, and serves DHCP on it. */
export function offers(network: Reference, family: Family): "dhcp" | "static" | undefined {
  const subnet = network instanceof Thing ? network.settings[family] : undefined;
  if (subnet === undefined) return undefined;
  return typeof subnet === "object" && (subnet as Settings).dhcp ? "dhcp" : "static";
}
