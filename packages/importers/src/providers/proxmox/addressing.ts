// Proxmox gives each guest its own addresses, gateways, resolvers and account. A design says them once, where it can.
import { contains, FAMILIES, type Family, groupBy, parseAddress, parseCidr, sameJson } from "@topoform/model";
import { type Nic, type Site, Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import { GuestSubnets, subnetSetting } from "../guest-subnets.ts";
import { addressOf, PUBLIC_KEY, subnetOf } from "../values.ts";
import type { Guest } from "./guest.ts";
import { wordsOf } from "./options.ts";

const IP_CONFIG = "initialization.ip_config";

/** What one NIC is told of one family: a CIDR or a word, and a gateway. */
const told = (config: Attributes | undefined, family: Family) => ({
  address: config?.text(`${family}.address`),
  gateway: config?.text(`${family}.gateway`),
});

/** Whether a gateway lies outside its subnet. A design allows that only beside a lone address. */
function isStray({ address = "", gateway = "" }: ReturnType<typeof told>): boolean {
  const [subnet, hop] = [parseCidr(address), parseAddress(gateway)];
  return (
    subnet !== null &&
    hop !== null &&
    subnet.start !== subnet.end &&
    !gateway.startsWith("fe80") &&
    !contains(subnet, hop)
  );
}

/** The same for the design. A guest that runs with a stray gateway keeps it, and its design does without. */
function stated({ machine }: Guest, config: Attributes | undefined, family: Family): ReturnType<typeof told> {
  const own = told(config, family);
  return machine.adopted && isStray(own) ? { ...own, gateway: undefined } : own;
}

const configsOf = ({ values }: Guest): Attributes[] => values.blocks(IP_CONFIG);

/** Whether a design says exactly this, with its one default route. */
function isExact(guest: Guest): boolean {
  const configs = configsOf(guest);
  const isPlain = (config: Attributes, family: Family): boolean => {
    const { address, gateway } = told(config, family);
    if (isStray({ address, gateway })) return false;
    if (address === undefined || address === "dhcp") return gateway === undefined;
    return (
      address.startsWith(`${addressOf(address)}/`) && gateway === addressOf(gateway) && gateway !== addressOf(address)
    );
  };
  return (
    configs.length <= guest.machine.nics.length &&
    configs.every((config) => FAMILIES.every((family) => isPlain(config, family))) &&
    configs.filter((config) => FAMILIES.some((family) => told(config, family).gateway)).length <= 1
  );
}

/** Moves a NIC to a network of its own on the same bridge if its subnet or gateway is not that of the others. */
function settleNic(site: Site, subnets: GuestSubnets, guest: Guest, nic: Nic, config: Attributes | undefined): void {
  const { network } = nic;
  const own = FAMILIES.map((family) => {
    const { address, gateway } = stated(guest, config, family);
    return { family, cidr: subnetOf(address)?.cidr, gateway: addressOf(gateway) };
  }).filter(({ cidr }) => cidr !== undefined);
  if (!(network instanceof Thing) || own.length === 0) return;
  const hasGateway = own.some(({ gateway }) => gateway !== undefined);
  const views = own.map(({ family }) => subnets.view(network, guest.machine.host, family));
  const fits = own.every(
    ({ cidr, gateway }, at) => cidr === views[at]?.cidr && (!hasGateway || gateway === views[at]?.gateway),
  );
  // Unless told otherwise, a design gives each family's default route to the first NIC that can carry it.
  const earlier = configsOf(guest).slice(0, guest.machine.nics.indexOf(nic));
  const isFirstWithGateway = earlier.every((each) => FAMILIES.every((family) => !told(each, family).gateway));
  const couldCarry = /nat|routed/.test(String(network.settings.mode)) || (fits && views.some((view) => view?.gateway));
  if (hasGateway ? earlier.length > 0 && isFirstWithGateway : couldCarry)
    nic.settings = { ...nic.settings, default_route: hasGateway };
  if (fits || network.settings.mode !== "bridge") return;
  const { mode, bridge, vlan, mtu } = network.settings;
  const subnet = Object.fromEntries(own.map(({ family, ...keys }) => [family, subnetSetting(keys)]));
  const settings = { mode, bridge, vlan, mtu, ...subnet };
  nic.network = site.thing("networks", JSON.stringify(settings), undefined, network.label, settings);
}

function giveAddresses(site: Site, guests: Guest[]): void {
  const subnets = new GuestSubnets();
  for (const guest of guests) {
    const configs = configsOf(guest);
    for (const [place, nic] of guest.machine.nics.entries()) {
      for (const family of FAMILIES) {
        const { address, gateway } = stated(guest, configs[place], family);
        subnets.give(nic, guest.machine.host, address, gateway);
        if (address === "dhcp" || address === "auto") nic[family] = "dhcp";
      }
      if (!configs[place]?.isUnknown("ipv4.address") && !guest.values.isUnknown(IP_CONFIG)) nic.ipv4 ??= "none";
    }
    if (isExact(guest)) continue;
    guest.leaveAlone(IP_CONFIG);
    site.note(
      guest.resource.address,
      "Its addressing is stated only roughly: a design has one gateway, inside its subnet, and takes SLAAC for DHCP.",
    );
  }
  subnets.settle();
  for (const guest of guests)
    for (const [place, nic] of guest.machine.nics.entries())
      settleNic(site, subnets, guest, nic, configsOf(guest)[place]);
}

/** States a setting on each network whose guests all agree on it, and under `extra` for the guests that this misses. */
function giveResolvers(
  guests: Guest[],
  key: "dns" | "domain",
  argument: string,
  of: (guest: Guest) => string | string[] | undefined,
): void {
  const networksOf = ({ machine }: Guest): Thing[] =>
    machine.nics.map(({ network }) => network).filter((each) => each instanceof Thing);
  const members = guests.flatMap((guest) => networksOf(guest).map((network) => ({ network, value: of(guest) })));
  for (const [network, [first, ...others]] of groupBy(members, ({ network }) => network)) {
    if (others.every(({ value }) => sameJson(value, first?.value))) network.settings[key] = first?.value;
  }
  for (const guest of guests.filter((each) => !networksOf(each).some(({ settings }) => settings[key])))
    guest.setExtra({ initialization: { dns: { [argument]: of(guest) } } });
}

function serversOf({ values }: Guest): string[] | undefined {
  const all = [...values.texts("initialization.dns.servers"), ...wordsOf(values.text("initialization.dns.server"))];
  const servers = all.flatMap((text) => addressOf(text) ?? []);
  return servers.length > 0 ? servers : undefined;
}

/** The first guest's account becomes the design's. A password becomes an input. */
function giveAccounts(site: Site, guests: Guest[]): void {
  const accounts = guests.map((guest) => {
    const account = guest.values.block("initialization.user_account");
    const keys = account
      .texts("keys")
      .flatMap((text) => text.split("\n"))
      .map((key) => key.trim());
    const password = account.get("password") !== null && !account.partial;
    return { guest, username: account.text("username"), keys: keys.filter((key) => PUBLIC_KEY.test(key)), password };
  });
  const user = accounts.find(({ username }) => username)?.username;
  const keys = accounts.find((account) => account.keys.length > 0)?.keys;
  const password = accounts.length > 0 && accounts.every((account) => account.password);
  site.settings.access = { user, ssh_keys: keys, password: password || undefined };
  for (const account of accounts) {
    const user_account = {
      username: account.username === user ? undefined : account.username,
      keys: sameJson(account.keys, keys) ? undefined : account.keys,
      password: account.password && !password ? "<<secret:password>>" : undefined,
    };
    account.guest.setExtra({ initialization: { user_account } });
  }
}

/** Carries the `initialization` blocks of all the guests. */
export function addInitialization(site: Site, all: Guest[]): void {
  const guests = all.filter(({ values }) => values.has("initialization"));
  for (const guest of all) {
    const { values } = guest;
    if (!values.has("initialization")) guest.leaveAlone("initialization");
    else if (guest.inherits(IP_CONFIG)) guest.leaveAlone(IP_CONFIG);
    const isAsWritten = sameJson(serversOf(guest) ?? [], values.texts("initialization.dns.servers"));
    if (!isAsWritten) guest.leaveAlone("initialization.dns");
  }
  giveAddresses(site, guests);
  giveResolvers(guests, "dns", "servers", serversOf);
  giveResolvers(
    guests,
    "domain",
    "domain",
    ({ values }) => values.text("initialization.dns.domain")?.trim() || undefined,
  );
  giveAccounts(site, guests);
  // DHCP is what a NIC gets on a bridge of no known subnet. An adopted one says so, lest a later subnet renumber it.
  for (const { machine, values } of all) {
    const leased = machine.nics.find(({ ipv4 = "dhcp" }) => ipv4 === "dhcp");
    if (leased && !machine.adopted && (values.flag("agent.wait_for_ip.ipv4") || values.flag("wait_for_ip.ipv4")))
      leased.settings = { ...leased.settings, wait_for_address: true };
    for (const nic of machine.nics) {
      const isBare = nic.network instanceof Thing && !nic.network.settings.ipv4 && !nic.network.settings.per_host;
      const isImplied = isBare && !nic.ipv6 && !machine.adopted;
      if ((nic.ipv4 ?? "dhcp") === "dhcp") nic.ipv4 = isImplied ? undefined : "dhcp";
    }
  }
}
