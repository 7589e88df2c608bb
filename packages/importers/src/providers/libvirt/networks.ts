import { addToAddress, formatAddress, parseCidr } from "@topoform/model";
import type { Setting, Settings, Site, Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import { subnetKeys, subnetSetting } from "../guest-subnets.ts";
import { addressOf, labelOf, nameOf, rangeOf, subnetOf, unless } from "../values.ts";

const MODES = new Map([
  ["nat", "nat"],
  ["route", "routed"],
  ["open", "routed"],
  ["bridge", "bridge"],
  ["none", "isolated"],
]);

/** Adds a `libvirt_network` of either generation of the provider. Copies on several hosts become one network. */
export function addNetwork(site: Site, resource: Resource): Thing {
  const { attributes } = resource;
  // Before 0.9, `mode` is always there, and defaults to NAT.
  const stated = attributes.text("mode") ?? attributes.text("forward.mode");
  const forwards = attributes.has("forward") || attributes.has("addresses");
  const mode = MODES.get(stated ?? (forwards ? "nat" : "none")) ?? "isolated";
  const bridge = attributes.text("bridge") ?? attributes.text("bridge.name");
  const settings: Settings = {
    mode: attributes.partial && stated === undefined ? "unknown" : mode,
    // A bridge that libvirt or Topoform named was nobody's choice, and the new network will need another.
    bridge: /^virbr(?:\d+|-[\da-f]{8})$/.test(bridge ?? "") && mode !== "bridge" ? undefined : bridge,
    mtu: attributes.positive("mtu") ?? attributes.positive("mtu.size"),
    vlan: attributes.positive("vlan.tags.id"),
    domain: attributes.text("domain") ?? attributes.text("domain.name"),
    dns: attributes.blocks("dns.forwarders").map((each) => addressOf(each.text("address") ?? each.text("addr"))),
  };
  addSubnets(settings, attributes, mode);
  const name = nameOf(resource);
  return site.thing("networks", name ?? resource.address, name, labelOf(resource), settings);
}

function addSubnets(settings: Settings, attributes: Attributes, mode: string): void {
  const dhcp = attributes.flag("dhcp.enabled") !== false;
  for (const text of attributes.texts("addresses")) {
    const subnet = subnetOf(text);
    if (subnet) settings[subnet.family] ??= subnetSetting({ cidr: subnet.cidr, dhcp: dhcp || undefined });
  }
  for (const ip of attributes.blocks("ips")) {
    const address = addressOf(ip.text("address"));
    const subnet = subnetOf(`${address}/${prefixOf(ip)}`);
    if (!subnet) continue;
    const own = mode === "isolated" ? { host_address: address } : { gateway: unless(address, firstOf(subnet.cidr)) };
    settings[subnet.family] ??= subnetSetting({ cidr: subnet.cidr, ...own, dhcp: rangeOf(ip.block("dhcp.ranges")) });
  }
}

/** A network's settings as those of one that the export only joins. */
export function asExisting({ mode, ipv4, ipv6, dns, domain }: Settings): Settings {
  const subnet = (stated: Setting): Setting => {
    if (stated === undefined) return undefined;
    const keys = subnetKeys(stated);
    const gateway = keys.gateway ?? (mode === "nat" || mode === "routed" ? firstOf(String(keys.cidr)) : undefined);
    return subnetSetting({
      cidr: keys.cidr,
      gateway,
      dhcp: keys.dhcp === true ? undefined : keys.dhcp,
      reserved: keys.host_address,
    });
  };
  return { mode: "existing", ipv4: subnet(ipv4), ipv6: subnet(ipv6), dns, domain };
}

/** The addresses that networks' DHCP servers keep for particular MACs. */
export function reservations(networks: Resource[]): Map<string | undefined, string | undefined> {
  const hosts = networks.flatMap(({ attributes }) => attributes.blocks("ips")).flatMap((ip) => ip.blocks("dhcp.hosts"));
  return new Map(hosts.map((host) => [host.text("mac")?.toLowerCase() ?? "", addressOf(host.text("ip"))]));
}

function prefixOf(ip: Attributes): number | undefined {
  const octets = ip.text("netmask")?.split(".");
  return ip.number("prefix") ?? octets?.reduce((bits, octet) => bits + Math.clz32(~(Number(octet) << 24)), 0);
}

/** The address that a design takes for the gateway unless told otherwise. */
function firstOf(text: string): string | undefined {
  const cidr = parseCidr(text);
  const first = cidr && addToAddress({ family: cidr.family, value: cidr.start }, 1);
  return first ? formatAddress(first) : undefined;
}
