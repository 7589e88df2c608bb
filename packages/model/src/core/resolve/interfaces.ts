import type { InterfaceDesign } from "../design/design.ts";
import { addToAddress, formatAddress, parseAddress } from "../net/address.ts";
import { canonicalMac, formatMac, hexByte, parseMac } from "../net/mac.ts";
import { FAMILIES, type Family } from "../values.ts";
import type { AddressAllocator } from "./addresses/allocator.ts";
import { type Context, extraOf, toComplete } from "./context.ts";
import type { MachineSpec, Placement } from "./machine-spec.ts";
import { own } from "./maps.ts";
import { floatingIpOf, isManaged, isRouted, subnetsOn, subnetViews } from "./networks.ts";
import { MAX_ITEMS, numberParts } from "./parts.ts";
import { fill, type PatternFields } from "./patterns.ts";
import { itemPath, positionOf, shareOf } from "./specs.ts";
import type { Interface, InterfaceAddress, Network, Subnet, Subnets } from "./topology.ts";

/** What interfaces are wired to, and where their addresses are asked for. */
export interface Wiring {
  networks: Map<string, Network>;
  allocator: AddressAllocator;
}

function defaultMode(network: Network, subnet: Subnet | null, family: Family): string {
  if (isManaged(network)) return subnet ? "auto" : "none";
  if (subnet?.static) return "auto";
  if (family === "ipv6") return "none";
  const views = subnetViews(network).map(([, view]) => view);
  return views.some((view) => view.ipv6) && !views.some((view) => view.ipv4) ? "none" : "dhcp";
}

type Share = ReturnType<typeof shareOf<string>>;

function resolveAddress(
  allocator: AddressAllocator,
  share: Share,
  subnet: Subnet | null,
  family: Family,
  recorded: string | undefined,
): InterfaceAddress {
  const word = share?.value;
  if (word === "none")
    return { mode: word, address: null, origin: null, prefix: null, gateway: null, defaultRoute: false };
  const result: InterfaceAddress = {
    mode: word === "dhcp" ? word : "static",
    address: null,
    origin: null,
    prefix: subnet?.prefix ?? null,
    gateway: subnet?.gateway ?? null,
    defaultRoute: false,
  };
  if (word === "dhcp") allocator.expectClient(subnet);
  else if (word === "auto") allocator.request(subnet, result, recorded);
  else {
    const first = share && parseAddress(share.value);
    const address = first?.family === family ? addToAddress(first, share?.steps ?? 0) : null;
    result.origin = "stated";
    if (address) {
      result.address = formatAddress(address);
      allocator.state(subnet, address);
    }
  }
  return result;
}

function statedMac(share: Share): string | null {
  const first = share && parseMac(share.value);
  return share && first !== null && first + share.steps < 2 ** 48 ? formatMac(first + share.steps) : null;
}

function giveMac(
  { design }: Context,
  nic: Interface,
  fields: PatternFields,
  prefix: string | null,
  recorded: string | undefined,
): void {
  const pattern = design.naming?.mac;
  if (pattern !== undefined) {
    nic.mac = canonicalMac(fill(pattern, fields));
    nic.macOrigin = "pattern";
    return;
  }
  const kept = recorded === undefined ? null : canonicalMac(recorded);
  nic.mac = kept ?? (prefix && `${prefix}:${hexByte(nic.number)}`);
  nic.macOrigin = kept ? "assigned" : prefix ? "chosen" : null;
}

/** A host's dnsmasq answers on its own address, and forwards only for networks that reach out. */
function resolvers(
  network: Network,
  { ipv4, ipv6 }: Subnets,
  nic: Record<Family, InterfaceAddress>,
  { platform }: Context,
): string[] {
  if (network.dns.length > 0 || !platform.hostServesDns || !isRouted(network)) return network.dns;
  const address = (nic.ipv4.mode !== "none" && ipv4?.hostAddress) || (nic.ipv6.mode !== "none" && ipv6?.hostAddress);
  return address ? [address] : [];
}

function firewallsOf({ design }: Context, { settings }: MachineSpec, stated: InterfaceDesign): string[] {
  const keys = new Set([...(settings.firewalls ?? []), ...(stated.firewalls ?? [])]);
  return [...keys].filter((key) => own(design.firewalls, key));
}

/** A machine's interfaces. Addresses that are `auto` are asked of the allocator, which fills them in later. */
export function resolveInterfaces(
  context: Context,
  { networks, allocator }: Wiring,
  { spec, record, host }: Placement,
  machineFields: PatternFields,
  macPrefix: string | null,
): Interface[] {
  const { design, platform } = context;
  const wired = (spec.settings.interfaces ?? []).slice(0, MAX_ITEMS + 1).flatMap((stated, position) => {
    const network = networks.get(stated.network ?? "");
    return network ? { stated, position, network } : [];
  });
  const ids = wired.map(({ stated, network }) => stated.id ?? network.key);
  const made = numberParts(ids, record?.nics, { first: 1, retires: false }).map(({ id, number, recorded }, at) => {
    const { stated, position, network } = wired[at] as (typeof wired)[number];
    const subnets = subnetsOn(network, host);
    const { ipv4, ipv6 } = subnets;
    const pattern = stated.name ?? design.naming?.port;
    // A second port on one network needs another default name, and its id is what tells it apart.
    const suffix = wired.filter((other) => other.network === network).length === 1 ? network.key : id;
    const fields = { ...machineFields, network: network.key, nic: number };
    const mine = own(spec.settings.interface, id);
    const share = (key: Family | "mac", usual: string): Share =>
      shareOf(
        mine?.[key] ?? stated[key] ?? usual,
        spec.offset,
        (mine?.[key] ?? spec.override?.interfaces) !== undefined,
      );
    const hasMac = (mine?.mac ?? stated.mac) !== undefined;
    const nic = toComplete<Interface>({
      id,
      description: stated.description || null,
      network: network.key,
      number,
      portName: pattern === undefined ? `${fields.machine}-${suffix}` : fill(pattern, fields),
      mac: hasMac ? statedMac(share("mac", "")) : null,
      macOrigin: "stated",
      boot: stated.boot ?? false,
      waitForAddress: stated.wait_for_address ?? false,
      dns: network.dns,
      firewalls: firewallsOf(context, spec, stated),
      floatingIp: floatingIpOf(stated.floating_ip),
      extra: extraOf(stated, platform),
      path: itemPath(spec, "interfaces", position),
      ipv4: resolveAddress(allocator, share("ipv4", defaultMode(network, ipv4, "ipv4")), ipv4, "ipv4", recorded?.ipv4),
      ipv6: resolveAddress(allocator, share("ipv6", defaultMode(network, ipv6, "ipv6")), ipv6, "ipv6", recorded?.ipv6),
    });
    if (!hasMac) giveMac(context, nic, fields, macPrefix, recorded?.mac);
    nic.dns = resolvers(network, subnets, nic, context);
    return nic;
  });
  chooseDefaultRoutes(spec, made);
  return made;
}

/** What the design states of a resolved interface. */
export function statedInterface(spec: MachineSpec, nic: Interface): InterfaceDesign {
  return spec.settings.interfaces?.[positionOf(nic)] ?? {};
}

/** Whether an apply waits for the address that DHCP gives an interface. */
export function isAwaited({ waitForAddress, ipv4 }: Interface): boolean {
  return waitForAddress && ipv4.mode === "dhcp";
}

/** Whether an interface has a way out: DHCP, or a gateway that is not the machine itself. */
function canCarryDefaultRoute({ mode, gateway, address }: InterfaceAddress): boolean {
  return mode === "dhcp" || (mode === "static" && gateway !== null && gateway !== address);
}

/** Marks the interface that carries each family's default route. An address still to be chosen will not be a gateway. */
function chooseDefaultRoutes(spec: MachineSpec, interfaces: Interface[]): void {
  // The first that asks for it carries it; failing that, the first that does not refuse it.
  const stating = (wish: true | undefined): Interface[] =>
    interfaces.filter((nic) => statedInterface(spec, nic).default_route === wish);
  const willing = [...stating(true), ...stating(undefined)];
  for (const family of FAMILIES) {
    const carrier = willing.find((nic) => canCarryDefaultRoute(nic[family]));
    if (carrier) carrier[family].defaultRoute = true;
  }
}
