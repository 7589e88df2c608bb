import { contains, FAMILIES, familyOf, parseAddress, parseCidr } from "@topoform/model";
import { type Nic, NOT_KNOWN, type Reference, type Site, Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { offers, subnetDraft } from "../guest-subnets.ts";
import { Matcher } from "../matcher.ts";
import { addressOf, labelOf, macOf, nameOf, rangeOf, subnetOf, unless } from "../values.ts";
import { Lookup } from "./lookup.ts";

/** How many subnets are searched for an address. More than this in one plan is unheard of, and would be slow. */
const MAX_SEARCHED = 256;

/** The file's networks with their subnets and routers, and the interfaces that join them. */
export class Networks {
  /** The network that the routers reach. */
  readonly external: string | undefined;
  private readonly lookup: Lookup;
  private readonly subnets: Matcher;
  private readonly subnetNetworks = new Map<Resource | undefined, Thing>();

  constructor(site: Site, catalogue: Catalogue) {
    this.lookup = new Lookup(site, catalogue, "networks", /^openstack_networking_network_v2$/, (network) =>
      site.thing("networks", nameOf(network) ?? network.address, nameOf(network), labelOf(network), {
        mode: "isolated",
        mtu: network.attributes.positive("mtu"),
        openstack: { port_security: unless(network.attributes.flag("port_security_enabled"), true) },
      }),
    );
    this.subnets = new Matcher(catalogue.managed(/^openstack_networking_subnet_v2$/));
    for (const subnet of this.subnets.candidates) this.addSubnet(catalogue, subnet);

    const routers = new Matcher(catalogue.take(/^openstack_networking_router_v2$/));
    const gateways = routers.candidates.map(
      ({ attributes }) => attributes.text("external_network_id") ?? attributes.text("external_gateway"),
    );
    this.external = this.lookup.nameFor(gateways.find((id) => id !== undefined));
    const links = catalogue.managed(/^openstack_networking_router_interface_v2$/);
    for (const [place, link] of links.entries()) {
      const inOrder = links.length === this.subnets.candidates.length ? this.subnets.candidates[place] : undefined;
      const subnet =
        link.attributes.isUnknown("subnet_id") && inOrder ? inOrder : this.subnets.linked(link, "subnet_id");
      const network = this.subnetNetworks.get(subnet);
      if (!network) continue;
      const router = routers.linked(catalogue.carry(link), "router_id");
      network.settings.mode = router?.attributes.flag("enable_snat") === false ? "routed" : "nat";
      if (!router) network.settings.openstack = { router: link.attributes.text("router_id") };
    }
    for (const subnet of this.subnets.candidates) this.writeSubnet(subnet);
  }

  private addSubnet(catalogue: Catalogue, subnet: Resource): void {
    const network = this.lookup.thingOf(this.lookup.managed.linked(subnet, "network_id"));
    if (network && subnetOf(subnet.attributes.text("cidr"))) this.subnetNetworks.set(catalogue.carry(subnet), network);
  }

  private writeSubnet(resource: Resource): void {
    const { attributes } = resource;
    const settings = this.subnetNetworks.get(resource)?.settings;
    const subnet = subnetOf(attributes.text("cidr"));
    if (!settings || !subnet || settings[subnet.family] !== undefined) return;
    const pool = rangeOf(attributes.blocks("allocation_pool")[0] ?? attributes.block("allocation_pools"));
    settings[subnet.family] = subnetDraft({
      cidr: subnet.cidr,
      // Neutron gives every subnet a gateway, held or not.
      gateway: settings.mode === "isolated" ? undefined : addressOf(attributes.text("gateway_ip")),
      dhcp: attributes.flag("enable_dhcp") === false ? false : pool,
    });
    settings.dns = [settings.dns, attributes.texts("dns_nameservers").map(addressOf)].flat();
  }

  /** An interface from an instance's `network` block, and the port that it stands for, if any. */
  nicOf(instance: Resource, block: Attributes, port: Resource | undefined): Nic {
    const fixed = port?.attributes.blocks("fixed_ip") ?? [];
    const addresses = [
      ...fixed.map((ip) => ip.text("ip_address")),
      ...(port?.attributes.texts("all_fixed_ips") ?? []),
      block.text("fixed_ip_v4"),
      block.text("fixed_ip_v6")?.replace(/[[\]]/g, ""),
    ].flatMap((text) => addressOf(text) ?? []);
    const id = port?.attributes.text("network_id") ?? block.text("uuid");
    const network =
      this.lookup.known(id, block.text("name")) ?? this.holding(addresses[0]) ?? this.guess(port ?? instance);
    const nic: Nic = { network, mac: macOf(port?.attributes.text("mac_address") ?? block.text("mac")), settings: {} };
    for (const address of addresses) nic[familyOf(address)] ??= address;
    for (const family of FAMILIES) {
      if (network instanceof Thing && offers(network, family)) nic[family] ??= "dhcp";
    }
    return nic;
  }

  private guess(from: Resource): Reference {
    const network = this.lookup.guess(from);
    return network === NOT_KNOWN ? (this.subnetNetworks.get(this.subnets.guess(from)) ?? NOT_KNOWN) : network;
  }

  private holding(text: string | undefined): Thing | undefined {
    const address = parseAddress(text ?? "");
    if (!address) return undefined;
    const subnet = this.subnets.candidates.slice(0, MAX_SEARCHED).find(({ attributes }) => {
      const cidr = parseCidr(attributes.text("cidr") ?? "");
      return cidr !== null && contains(cidr, address);
    });
    return this.subnetNetworks.get(subnet);
  }
}
