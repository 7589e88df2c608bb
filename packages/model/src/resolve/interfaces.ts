import type { InterfaceDesign } from "../design/design.ts";
import { addToAddress, formatAddress, parseAddress } from "../net/address.ts";
import { canonicalMac, formatMac, hexByte, parseMac } from "../net/mac.ts";
import { FAMILIES, type Family, type Platform } from "../values.ts";
import type { AddressBook } from "./addresses/book.ts";
import type { NicRecord } from "./assigned/record.ts";
import { floatingIpOf } from "./clusters.ts";
import type { Context, Draft } from "./context.ts";
import { distinctIds, MAX_ITEMS } from "./disks.ts";
import { extraOf, own } from "./maps.ts";
import { isManaged, isRouted, subnetsOn, subnetViews } from "./networks.ts";
import { numberItems } from "./numbers.ts";
import type { PatternFields } from "./patterns.ts";
import { itemPath, type MachineSpec, positionOf, shareOf } from "./specs.ts";
import type { Interface, InterfaceAddress, Network, Subnets } from "./topology.ts";

/** What interfaces are wired to, and where their addresses are asked for. */
export interface Wiring {
  networks: Map<string, Network>;
  book: AddressBook;
}

function defaultMode(network: Network, subnets: Subnets, family: Family): string {
  if (isManaged(network)) return subnets[family] ? "auto" : "none";
  if (subnets[family]?.static) return "auto";
  if (family === "ipv6") return "none";
  const views = subnetViews(network).map(([, view]) => view);
  return views.some((view) => view.ipv6) && !views.some((view) => view.ipv4) ? "none" : "dhcp";
}

function resolveAddress(
  book: AddressBook,
  draft: Draft,
  stated: InterfaceDesign,
  network: Network,
  family: Family,
  record: NicRecord | undefined,
): InterfaceAddress {
  const subnets = subnetsOn(network, draft.host);
  const subnet = subnets[family];
  const wanted = stated[family] ?? defaultMode(network, subnets, family);
  const share = shareOf(wanted, draft.spec.offset, draft.spec.override?.interfaces !== undefined);
  const word = share?.value;
  const result: InterfaceAddress = {
    mode: word === "none" || word === "dhcp" ? word : "static",
    address: null,
    origin: null,
    prefix: word === "none" ? null : (subnet?.prefix ?? null),
    gateway: word === "none" ? null : (subnet?.gateway ?? null),
    defaultRoute: false,
  };
  if (word === "dhcp") book.expectClient(subnet);
  else if (word === "auto") book.request(subnet, result, record?.[family]);
  else if (word !== "none") {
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

function statedMac(stated: string | string[], spec: MachineSpec): string | null {
  const share = shareOf(stated, spec.offset, spec.override?.interfaces !== undefined);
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

/** A machine's interfaces. Addresses that are `auto` are asked of the book, which fills them in later. */
export function resolveInterfaces(
  context: Context,
  { networks, book }: Wiring,
  draft: Draft,
  fields: PatternFields,
  macPrefix: string | null,
): Interface[] {
  const { design, platform, fill } = context;
  const { spec, record } = draft;
  const wired: { stated: InterfaceDesign; network: Network; position: number }[] = [];
  spec.settings.interfaces?.forEach((stated, position) => {
    const network = networks.get(stated.network ?? "");
    if (network && position <= MAX_ITEMS) wired.push({ stated, network, position });
  });
  if (wired.length === 0) return [];
  const ids = distinctIds(wired.map(({ stated, network }) => stated.id ?? network.key));
  const records = ids.map((id) => record?.nics.find((nic) => nic.id === id));
  const numbers = numberItems(
    records.map((nic) => nic?.number),
    1,
  );

  return wired.map(({ stated, network, position }, at) => {
    const id = ids[at] ?? network.key;
    const number = numbers[at] ?? at + 1;
    // A second port on one network needs another default name, and its id is what tells it apart.
    const repeated = id !== network.key && wired.some((other, place) => place !== at && other.network === network);
    const firewalls = stated.firewalls
      ? [...(spec.settings.firewalls ?? []), ...stated.firewalls]
      : spec.settings.firewalls;
    fields.network = network.key;
    fields.nic = number;
    const nic: Interface = {
      id,
      description: stated.description || null,
      network: network.key,
      number,
      portName: fill(
        stated.name ?? design.naming?.port ?? (repeated ? `{machine}-${id}` : "{machine}-{network}"),
        fields,
      ),
      mac: stated.mac === undefined ? null : statedMac(stated.mac, spec),
      macOrigin: "stated",
      boot: stated.boot ?? false,
      dns: network.dns,
      firewalls:
        firewalls?.filter((key, place) => own(design.firewalls, key) && firewalls.indexOf(key) === place) ?? [],
      floatingIp: floatingIpOf(stated.floating_ip),
      extra: extraOf(stated, platform),
      path: itemPath(spec, "interfaces", position),
      ipv4: resolveAddress(book, draft, stated, network, "ipv4", records[at]),
      ipv6: resolveAddress(book, draft, stated, network, "ipv6", records[at]),
    };
    if (stated.mac === undefined) giveMac(context, nic, fields, macPrefix, records[at]?.mac);
    nic.dns = resolvers(network, subnetsOn(network, draft.host), nic, platform);
    return nic;
  });
}

/** What the design states of a resolved interface. */
export function statedInterface(spec: MachineSpec, nic: Interface): InterfaceDesign {
  return spec.settings.interfaces?.[positionOf(nic)] ?? {};
}

/** Whether an interface has a way out: DHCP, or a gateway that is not the machine itself. */
export function canCarryDefaultRoute({ mode, gateway, address }: InterfaceAddress): boolean {
  return mode === "dhcp" || (mode === "static" && gateway !== null && gateway !== address);
}

/** Marks the interface that carries each family's default route. The machine's addresses must be known by now. */
export function chooseDefaultRoutes(spec: MachineSpec, interfaces: Interface[]): void {
  for (const family of FAMILIES) {
    let carrier: Interface | undefined;
    for (const nic of interfaces) {
      if (!canCarryDefaultRoute(nic[family])) continue;
      const wish = statedInterface(spec, nic).default_route;
      if (wish === undefined) carrier ??= nic;
      else if (wish) {
        carrier = nic;
        break;
      }
    }
    if (carrier) carrier[family].defaultRoute = true;
  }
}
