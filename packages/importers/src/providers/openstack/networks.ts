import { contains, FAMILIES, familyOf, parseAddress, parseCidr, parseRange } from "@topoform/model";
import {
  type Machine,
  type Nic,
  NOT_KNOWN,
  type Reference,
  type Settings,
  type Site,
  type Thing,
} from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { extraOf } from "../extra.ts";
import { offers, subnetSetting } from "../guest-subnets.ts";
import { addTo, Matcher } from "../matcher.ts";
import { addressOf, descriptionOf, labelOf, macOf, nameOf, rangeOf, subnetOf, unless } from "../values.ts";
import { Lookup } from "./lookup.ts";

/** How many subnets are searched for an address. More than this in one plan is unheard of, and would be slow. */
const MAX_SEARCHED = 256;

/** The file's networks with their subnets and routers, and the interfaces that join them. */
export class Networks {
  /** The network that the routers reach. */
  readonly external: string | undefined;
  private readonly adopts: boolean;
  private readonly lookup: Lookup;
  private readonly subnets: Matcher;
  private readonly filled = { ipv4: new Set<Thing>(), ipv6: new Set<Thing>() };
  private readonly subnetNetworks = new Map<Resource | undefined, Thing>();

  constructor(site: Site, catalogue: Catalogue) {
    this.adopts = catalogue.adopts;
    this.lookup = new Lookup(site, catalogue, "networks", /^openstack_networking_network_v2$/, (network) =>
      site.thing("networks", nameOf(network) ?? network.address, nameOf(network), labelOf(network), {
        mode: "isolated",
        mtu: network.attributes.positive("mtu"),
        description: descriptionOf(site, network),
        openstack: {
          port_security: unless(network.attributes.flag("port_security_enabled"), true),
          extra: extraOf(network.attributes, {
            tags: null,
            dns_domain: null,
            qos_policy_id: null,
            availability_zone_hints: null,
            shared: false,
          }),
        },
      }),
    );
    this.subnets = new Matcher(catalogue.managed(/^openstack_networking_subnet_v2$/));
    for (const subnet of this.subnets.candidates) this.addSubnet(site, catalogue, subnet);

    const routers = new Matcher(catalogue.take(/^openstack_networking_router_v2$/));
    const gateways = routers.candidates.map(
      ({ attributes }) => attributes.text("external_network_id") ?? attributes.text("external_gateway"),
    );
    this.external = this.lookup.nameFor(gateways.find((id) => id !== undefined));
    if (this.adopts) return;
    for (const route of catalogue.managed(/^openstack_networking_subnet_route_v2$/)) {
      const network = this.subnetNetworks.get(this.subnets.linked(route, "subnet_id"));
      const [to, via] = [
        subnetOf(route.attributes.text("destination_cidr"))?.cidr,
        addressOf(route.attributes.text("next_hop")),
      ];
      if (network && to && via && catalogue.carry(route))
        network.settings.routes = [network.settings.routes, { to, via }].flat();
    }
    const links = catalogue.managed(/^openstack_networking_router_interface_v2$/);
    for (const [place, link] of links.entries()) {
      const inOrder = links.length === this.subnets.candidates.length ? this.subnets.candidates[place] : undefined;
      const subnet =
        link.attributes.isUnknown("subnet_id") && inOrder ? inOrder : this.subnets.linked(link, "subnet_id");
      const network = this.subnetNetworks.get(subnet);
      if (!network) continue;
      const router = routers.linked(catalogue.carry(link), "router_id");
      network.settings.mode = router?.attributes.flag("enable_snat") === false ? "routed" : "nat";
      if (!router)
        network.settings.openstack = {
          ...(network.settings.openstack as Settings),
          router: link.attributes.text("router_id"),
        };
    }
  }

  /** Writes the subnets into the networks, once the machines' addresses are known. */
  settle(machines: Machine[]): void {
    const held = new Map<Reference, string[]>();
    for (const nic of machines.flatMap(({ nics }) => nics)) {
      for (const family of FAMILIES) addTo(held, nic.network, nic[family] ?? "");
    }
    for (const [subnet, network] of this.subnetNetworks) {
      const range = subnetOf(subnet?.attributes.text("cidr"));
      if (this.adopts && range) network.settings[range.family] = range.cidr;
      else if (subnet) writeSubnet(subnet.attributes, network.settings, held.get(network) ?? []);
    }
    for (const nic of machines.flatMap(({ nics }) => nics)) {
      for (const family of FAMILIES) if (offers(nic.network, family)) nic[family] ??= this.adopts ? "none" : "dhcp";
    }
  }

  private addSubnet(site: Site, catalogue: Catalogue, subnet: Resource): void {
    let network = this.lookup.thingOf(this.lookup.managed.linked(subnet, "network_id"));
    const family = subnetOf(subnet.attributes.text("cidr"))?.family;
    if (!network || !family) return;
    if (this.filled[family].has(network)) {
      const name = this.adopts ? network.name : nameOf(subnet);
      if (!this.adopts)
        site.note(
          subnet.address,
          "A design's network has one subnet of each family, so this one gets a network of its own.",
        );
      network = site.thing("networks", subnet.address, name, labelOf(subnet), { ...network.settings });
    }
    this.filled[family].add(network);
    this.subnetNetworks.set(catalogue.carry(subnet), network);
  }

  /** The network of a load balancer. */
  of(balancer: Resource): Reference {
    const { attributes } = balancer;
    const pointed = this.subnets.pointedAt(attributes, "vip_subnet_id")[0];
    const subnet = pointed ?? this.subnets.byId(attributes.text("vip_subnet_id"));
    const stated = this.subnetNetworks.get(subnet) ?? this.lookup.known(attributes.text("vip_network_id"));
    return stated ?? this.holding(attributes.text("vip_address")) ?? this.bySubnet(balancer) ?? this.guess(balancer);
  }

  /** The network of the subnet that a resource's configuration names. */
  private bySubnet(from: Resource | undefined): Thing | undefined {
    return from && this.subnetNetworks.get(this.subnets.referenced(from));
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
    const subnet = this.subnetNetworks.get(this.subnets.byId(fixed[0]?.text("subnet_id"))) ?? this.bySubnet(port);
    const named = subnet ?? this.lookup.known(id, block.text("name"));
    const holder = this.holding(addresses[0], id);
    // A network with several subnets of a family is several in a design.
    const network =
      (id && this.lookup.managed.byId(id) ? (holder ?? named) : (named ?? holder)) ?? this.guess(port ?? instance);
    const nic: Nic = { network, mac: macOf(port?.attributes.text("mac_address") ?? block.text("mac")), settings: {} };
    for (const address of addresses) nic[familyOf(address)] ??= address;
    return nic;
  }

  private guess(from: Resource): Reference {
    const network = this.lookup.guess(from);
    return network === NOT_KNOWN ? (this.subnetNetworks.get(this.subnets.guess(from)) ?? NOT_KNOWN) : network;
  }

  private holding(text: string | undefined, network?: string): Thing | undefined {
    const address = parseAddress(text ?? "");
    if (!address) return undefined;
    const subnet = this.subnets.candidates.slice(0, MAX_SEARCHED).find(({ attributes }) => {
      const cidr = parseCidr(attributes.text("cidr") ?? "");
      const isOwn = network === undefined || attributes.text("network_id") === network;
      return isOwn && cidr !== null && contains(cidr, address);
    });
    return this.subnetNetworks.get(subnet);
  }
}

function writeSubnet(attributes: Attributes, network: Settings, held: string[]): void {
  const subnet = subnetOf(attributes.text("cidr"));
  if (!subnet) return;
  const pool = rangeOf(attributes.blocks("allocation_pool")[0] ?? attributes.block("allocation_pools"));
  const range = parseRange(pool ?? "");
  // Addresses that the cloud chose are now stated, and a design keeps those apart from its DHCP range.
  const taken = held.map(parseAddress).some((address) => address && range && contains(range, address));
  const gateway = addressOf(attributes.text("gateway_ip"));
  network[subnet.family] = subnetSetting({
    cidr: subnet.cidr,
    // Neutron gives every subnet a gateway, held or not.
    gateway: network.mode !== "isolated" || (gateway && held.includes(gateway)) ? gateway : undefined,
    dhcp: attributes.flag("enable_dhcp") === false ? false : taken ? undefined : pool,
  });
  network.dns = [network.dns, attributes.texts("dns_nameservers").map(addressOf)].flat();
}
