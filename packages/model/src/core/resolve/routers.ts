import { FAMILIES, type Family } from "../values.ts";
import type { Context } from "./context.ts";
import { statedInterface } from "./interfaces.ts";
import type { Placement } from "./machine-spec.ts";
import { subnetsOn } from "./networks.ts";
import type { Interface, Machine, Network } from "./topology.ts";

/** A machine, with what the design says of it. */
type Guest = [Machine, Placement];

function uplinkOf({ interfaces }: Machine, family: Family): Interface | undefined {
  return interfaces.find((nic) => nic[family].defaultRoute);
}

/** Makes a router's address the gateway of a network that has none. Machines with no other way out then take it. */
function takeGateway(
  { platform }: Context,
  network: Network,
  family: Family,
  router: Machine,
  address: string,
  guests: Guest[],
): void {
  const subnet = subnetsOn(network, router.host)[family];
  if (!subnet || subnet.gateway !== null || network.mode !== "isolated") return;
  const attached = guests
    .filter(([machine]) => subnetsOn(network, machine.host)[family] === subnet)
    .flatMap(([machine, { spec }]) =>
      machine.interfaces
        .filter((nic) => nic.network === network.key && nic[family].mode !== "none")
        .map((nic) => {
          const isOwn = machine.node === router.node;
          return {
            machine,
            nic,
            isOwn,
            takes: !isOwn && (statedInterface(spec, nic).default_route ?? !uplinkOf(machine, family)),
          };
        }),
    );
  // On a cloud, every guest of a subnet gets its gateway as a default route, wanted or not.
  if (platform.isCloud && attached.some(({ isOwn }) => !isOwn) && !attached.some(({ takes }) => takes)) return;
  subnet.gateway = address;
  for (const { machine, nic, takes } of attached) {
    nic[family].gateway = address;
    if (!takes) continue;
    for (const each of machine.interfaces) each[family].defaultRoute = each === nic;
  }
}

/** Global IPv6 addresses are routed to, so only private ones hide behind a router. */
function needsTranslation(cidr: string): boolean {
  return !cidr.includes(":") || /^f[cd]/.test(cidr);
}

/** Gives the machines behind a router its resolvers, and has it translate their addresses. */
function serve(
  { platform }: Context,
  network: Network,
  family: Family,
  [router, { spec }]: Guest,
  guests: Guest[],
): void {
  const [uplink, cidr] = [uplinkOf(router, family), subnetsOn(network, router.host)[family]?.cidr];
  if (!uplink || !cidr) return;
  if (spec.settings.masquerade !== false && router.cloudInit && needsTranslation(cidr)) router.masquerade.push(cidr);
  if (network.dns.length > 0 || network.mode !== "isolated") return;
  // On a cloud, guests learn their resolvers from the subnet.
  if (platform.isCloud) network.dns = uplink.dns;
  for (const [machine] of guests) {
    for (const nic of machine === router ? [] : machine.interfaces) {
      if (nic.network === network.key && nic.dns.length === 0 && nic[family].defaultRoute) nic.dns = uplink.dns;
    }
  }
}

/** Puts each router in charge of the networks behind it. Call it once every address is settled. */
export function connectRouters(
  context: Context,
  networks: Map<string, Network>,
  placements: Placement[],
  machines: Machine[],
): void {
  const guests = machines.map((machine, at): Guest => [machine, placements[at] as Placement]);
  const routers = guests.filter(([{ forwarding, defaults }]) => forwarding && defaults >= 2);
  for (const family of FAMILIES) {
    // The oldest first, so that a new router takes over nothing.
    const waiting = routers.toSorted(([a], [b]) => a.slot - b.slot);
    while (waiting.length > 0) {
      // One that has a way out goes first, and may give one to the next.
      const next = waiting.findIndex(([machine]) => uplinkOf(machine, family));
      const [guest] = waiting.splice(Math.max(next, 0), 1) as [Guest];
      const [router] = guest;
      for (const nic of router.interfaces.length > 1 ? router.interfaces : []) {
        const [{ address, defaultRoute }, network] = [nic[family], networks.get(nic.network)];
        if (address === null || defaultRoute || !network) continue;
        takeGateway(context, network, family, router, address, guests);
        if (nic[family].gateway === address) serve(context, network, family, guest, guests);
      }
    }
  }
}
