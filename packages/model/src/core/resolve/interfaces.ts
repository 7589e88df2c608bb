import type { InterfaceDesign } from "../design/design.ts";
import { addToAddress, formatAddress, parseAddress } from "../net/address.ts";
import { canonicalMac, formatMac, hexByte, parseMac } from "../net/mac.ts";
import type { Family, Platform } from "../values.ts";
import type { AddressBook } from "./addresses/book.ts";
import { floatingIpOf } from "./clusters.ts";
import type { Context, Draft } from "./context.ts";
import { extraOf, own } from "./maps.ts";
import { isManaged, isRouted, subnetsOn, subnetViews } from "./networks.ts";
import { idAt, MAX_ITEMS, numberAt, type Parts, withId } from "./parts.ts";
import type { PatternFields } from "./patterns.ts";
import { itemPath, type MachineSpec, positionOf, shareOf } from "./specs.ts";
import type { Interface, InterfaceAddress, Machine, Network, Subnet, Subnets } from "./topology.ts";

/** What interfaces are wired to, and where their addresses are asked for. */
export interface Wiring {
  networks: Map<string, Network>;
  book: AddressBook;
}

function defaultMode(network: Network, subnet: Subnet | null, family: Family): string {
  if (isManaged(network)) return subnet ? "auto" : "none";
  if (subnet?.static) return "auto";
  if (family === "ipv6") return "none";
  const views = subnetViews(network).map(([, view]) => view);
  return views.some((view) => view.ipv6) && !views.some((view) => view.ipv4) ? "none" : "dhcp";
}

const NO_ADDRESS: InterfaceAddress = {
  mode: "none",
  address: null,
  origin: null,
  prefix: null,
  gateway: null,
  defaultRoute: false,
};

type Share = ReturnType<typeof shareOf<string>>;

function resolveAddress(
  book: AddressBook,
  share: Share,
  subnet: Subnet | null,
  family: Family,
  recorded: string | undefined,
): InterfaceAddress {
  const word = share?.value;
  if (word === "none") return NO_ADDRESS;
  const result: InterfaceAddress = {
    mode: word === "dhcp" ? word : "static",
    address: null,
    origin: null,
    prefix: subnet?.prefix ?? null,
    gateway: subnet?.gateway ?? null,
    defaultRoute: false,
  };
  if (word === "dhcp") book.expectClient(subnet);
  else if (word === "auto") book.request(subnet, result, recorded);
  else {
    const first = share && parseAddress(share.value);
    const address = first?.family === family ? addToAddress(first, share?.steps ?? 0) : null;
    result.origin = "stated";
    if (address) {
      result.address = formatAddress(address);
      book.state(subnet, address);
    }
  }
  return result;
}

function statedMac(share: Share): string | null {
  const first = share && parseMac(share.value);
  return share && first !== null && first + share.steps < 2 ** 48 ? formatMac(first + share.steps) : null;
}

const CANONICAL_MAC = /^[0-9a-f]{2}(?::[0-9a-f]{2}){5}$/;

function giveMac(
  { design, fill }: Context,
  nic: Interface,
  fields: PatternFields,
  prefix: string | null,
  recorded: string | undefined,
): void {
  const pattern = design.naming?.mac;
  if (pattern !== undefined) {
    const mac = fill(pattern, fields);
    nic.mac = CANONICAL_MAC.test(mac) ? mac : canonicalMac(mac);
    nic.macOrigin = "pattern";
    return;
  }
  const kept = recorded === undefined ? null : canonicalMac(recorded);
  nic.mac = kept ?? (prefix && `${prefix}:${hexByte(nic.number)}`);
  nic.macOrigin = kept ? "assigned" : prefix ? "chosen" : null;
}

/** libvirt's dnsmasq answers on the host's address, and forwards only for networks that reach out. */
function resolvers(
  network: Network,
  { ipv4, ipv6 }: Subnets,
  nic: Record<Family, InterfaceAddress>,
  platform: Platform,
): string[] {
  if (network.dns.length > 0 || platform !== "libvirt" || !isRouted(network)) return network.dns;
  const address = (nic.ipv4.mode !== "none" && ipv4?.hostAddress) || (nic.ipv6.mode !== "none" && ipv6?.hostAddress);
  return address ? [address] : [];
}

function firewallsOf({ design }: Context, { settings }: MachineSpec, stated: InterfaceDesign): string[] {
  const keys = new Set([...(settings.firewalls ?? []), ...(stated.firewalls ?? [])]);
  return [...keys].filter((key) => own(design.firewalls, key));
}

const INTERFACES: Parts<InterfaceDesign> = {
  idOf: ({ id, network = "" }) => id ?? network,
  firstNumber: 1,
  retires: false,
};

/** The interfaces whose networks exist. */
function wiredAmong(list: InterfaceDesign[], networks: Wiring["networks"]): InterfaceDesign[] {
  let count = 0;
  while (count <= MAX_ITEMS && networks.has(list[count]?.network ?? "")) count++;
  return count === list.length ? list : keepWired(list, networks);
}

function keepWired(list: InterfaceDesign[], networks: Wiring["networks"]): InterfaceDesign[] {
  return list.slice(0, MAX_ITEMS + 1).filter(({ network = "" }) => networks.has(network));
}

/** A machine's interfaces. Addresses that are `auto` are asked of the book, which fills them in later. */
export function resolveInterfaces(
  context: Context,
  { networks, book }: Wiring,
  { spec, record, host }: Draft,
  fields: PatternFields,
  macPrefix: string | null,
): Interface[] {
  const { design, platform, fill } = context;
  const list = spec.settings.interfaces;
  if (!list) return [];
  const wired = wiredAmong(list, networks);
  const made = new Array<Interface>(wired.length);
  for (let at = 0, position = -1; at < wired.length; at++) {
    const stated = wired[at] as InterfaceDesign;
    position = wired === list ? at : list.indexOf(stated, position + 1);
    const network = networks.get(stated.network ?? "") as Network;
    const subnets = subnetsOn(network, host);
    const { ipv4, ipv6 } = subnets;
    const id = idAt(INTERFACES, wired, made, at);
    const recorded = withId(record?.nics, id);
    const number = numberAt(INTERFACES, wired, made, at, record?.nics, recorded);
    const pattern = stated.name ?? design.naming?.port;
    // A second port on one network needs another default name, and its id is what tells it apart.
    const suffix = id === network.key || isOnlyOneOn(wired, network.key) ? network.key : id;
    fields.network = network.key;
    fields.nic = number;
    const mine = own(spec.settings.interface, id);
    const share = (key: Family | "mac", usual: string): Share =>
      shareOf(
        mine?.[key] ?? stated[key] ?? usual,
        spec.offset,
        (mine?.[key] ?? spec.override?.interfaces) !== undefined,
      );
    const hasMac = (mine?.mac ?? stated.mac) !== undefined;
    const nic: Interface = {
      id,
      description: stated.description || null,
      network: network.key,
      number,
      portName: pattern === undefined ? `${fields.machine}-${suffix}` : fill(pattern, fields),
      mac: hasMac ? statedMac(share("mac", "")) : null,
      macOrigin: "stated",
      boot: stated.boot ?? false,
      dns: network.dns,
      firewalls: stated.firewalls || spec.settings.firewalls ? firewallsOf(context, spec, stated) : [],
      floatingIp: floatingIpOf(stated.floating_ip),
      extra: extraOf(stated, platform),
      path: itemPath(spec, "interfaces", position),
      ipv4: resolveAddress(book, share("ipv4", defaultMode(network, ipv4, "ipv4")), ipv4, "ipv4", recorded?.ipv4),
      ipv6: resolveAddress(book, share("ipv6", defaultMode(network, ipv6, "ipv6")), ipv6, "ipv6", recorded?.ipv6),
    };
    if (!hasMac) giveMac(context, nic, fields, macPrefix, recorded?.mac);
    nic.dns = resolvers(network, subnets, nic, platform);
    made[at] = nic;
  }
  chooseDefaultRoutes(spec, made);
  return made;
}

/** Enters the addresses of a machine that is reused. */
export function carryOverAddresses({ networks, book }: Wiring, { interfaces, host }: Machine): void {
  for (const nic of interfaces) {
    const { ipv4, ipv6 } = subnetsOn(networks.get(nic.network) as Network, host);
    book.carryOver(ipv4, nic.ipv4);
    book.carryOver(ipv6, nic.ipv6);
  }
}

function isOnlyOneOn(interfaces: InterfaceDesign[], network: string): boolean {
  return interfaces.filter((nic) => nic.network === network).length === 1;
}

/** What the design states of a resolved interface. */
export function statedInterface(spec: MachineSpec, nic: Interface): InterfaceDesign {
  return spec.settings.interfaces?.[positionOf(nic)] ?? {};
}

/** Whether an interface has a way out: DHCP, or a gateway that is not the machine itself. */
function canCarryDefaultRoute({ mode, gateway, address }: InterfaceAddress): boolean {
  return mode === "dhcp" || (mode === "static" && gateway !== null && gateway !== address);
}

/** Marks the interface that carries each family's default route. An address still to be chosen will not be a gateway. */
function chooseDefaultRoutes(spec: MachineSpec, interfaces: Interface[]): void {
  let ipv4: InterfaceAddress | undefined;
  let ipv6: InterfaceAddress | undefined;
  // The first that asks for it carries it; failing that, the first that does not refuse it.
  for (let pass = 0; pass < 2; pass++) {
    for (const nic of interfaces) {
      if (statedInterface(spec, nic).default_route !== (pass === 0 ? true : undefined)) continue;
      if (canCarryDefaultRoute(nic.ipv4)) ipv4 ??= nic.ipv4;
      if (canCarryDefaultRoute(nic.ipv6)) ipv6 ??= nic.ipv6;
    }
  }
  if (ipv4) ipv4.defaultRoute = true;
  if (ipv6) ipv6.defaultRoute = true;
}
