import { contains, FAMILIES, type Network, parseAddress, parseCidr, type Subnet } from "@topoform/model";
import { hashText } from "../../files.ts";
import {
  at,
  defineModule,
  type Expr,
  Extras,
  get,
  ifSet,
  isNull,
  isSet,
  loop,
  type Module,
  map,
  NULL,
  t,
  text,
  type Values,
  when,
} from "../../program/index.ts";
import { extraSource } from "../common.ts";
import { headed } from "../headed.ts";
import { refuseExtras, unsupported } from "../limits.ts";
import type { Lowering } from "../platform.ts";
import { isVnet } from "./names.ts";
import { proxmox } from "./provider.ts";

const VNET = "proxmox_sdn_vnet";

interface VnetSubnet {
  key: string;
  network: Network;
  subnet: Subnet;
}

/** The ranges on which the hosts have an address. Elsewhere a vnet is a plain switch, and needs no subnet. */
function subnetsOf(network: Network): VnetSubnet[] {
  const all = [...Object.values(network.perHost), network].flatMap((view) =>
    FAMILIES.flatMap((family) => view[family] ?? []),
  );
  const held = new Map(
    all.filter((subnet) => subnet.gatewayHeld || subnet.hostAddress).map((subnet) => [subnet.cidr, subnet]),
  );
  return [...held].map(([cidr, subnet]) => ({
    key: `${network.name} ${cidr}`,
    network,
    subnet,
  }));
}

function isInside({ cidr }: Subnet, text: string): boolean {
  const [range, address] = [parseCidr(cidr), parseAddress(text)];
  return range !== null && address !== null && contains(range, address);
}

/** A VXLAN id from the vnet's name, which is unique in the cluster. It stays clear of the ids that VLANs suggest. */
function vxlanId(network: Network): number {
  return 4096 + Number.parseInt(hashText(network.name).slice(0, 5), 16);
}

/** Never the id of the network's simple zone, which it may replace in one apply. */
function vxlanZone(id: Expr): Expr {
  return text`x${id}`;
}

function zoneOf(network: Expr): Expr {
  return ifSet(get(network, "vxlan_id"), vxlanZone, get(network, "name"));
}

function sdnModule(call: Values, extras: Extras, networks: Network[], subnets: VnetSubnet[]): Module {
  const description = "Networks, each as an SDN zone with one vnet.";
  return defineModule({ name: "sdn", description, calls: [call] }, (m) => {
    const network = t.object(
      {
        name: t.string,
        mtu: t.optional(t.number),
        dhcp: t.optional(t.bool, false),
        vxlan_id: t.optional(t.number),
        peers: t.optional(t.list(t.string)),
        ...extras.fields(),
      },
      "Network",
    );
    const range = t.object({ start_address: t.string, end_address: t.string }, "DhcpRange");
    const subnet = t.object(
      {
        vnet: t.string,
        cidr: t.string,
        gateway: t.string,
        snat: t.optional(t.bool, false),
        dhcp: t.optional(range),
        dns: t.optional(t.string),
      },
      "Subnet",
    );
    const vnets = m.variable("networks", t.map(network), "The vnets. One with peers spans those hosts by VXLAN.");
    const ranges = m.variable("subnets", t.map(subnet), "The ranges on which the hosts hold an address.", {});
    const own = { about: { kind: "network" }, renamed: networks } as const;
    const only = (zone: string, test: (peers: Expr) => Expr): Expr =>
      networks.some((each) => each.proxmox.zone === zone)
        ? loop(vnets, {
            as: ["key", "network"],
            key: (_, key) => key,
            value: (each) => each,
            where: (each) => test(get(each, "peers")),
          })
        : map([]);

    const cleanup = m.resource(proxmox, "proxmox_sdn_applier", "cleanup", {
      comment: "SDN changes stay pending until applied. This one goes last in a destroy, and applies the deletions.",
      args: { on_create: false },
    });
    const simple = m.resource(proxmox, "proxmox_sdn_zone_simple", "this", {
      ...own,
      forEach: only("simple", isNull),
      dependsOn: [cleanup],
      args: ({ value }) => ({
        id: get(value, "name"),
        mtu: get(value, "mtu"),
        ipam: "pve",
        dhcp: when(get(value, "dhcp"), "dnsmasq"),
      }),
    });
    const vxlan = m.resource(proxmox, "proxmox_sdn_zone_vxlan", "this", {
      ...own,
      forEach: only("vxlan", isSet),
      dependsOn: [cleanup],
      args: ({ value }) => ({
        id: vxlanZone(get(value, "vxlan_id")),
        mtu: get(value, "mtu"),
        peers: get(value, "peers"),
      }),
    });
    const vnet = m.resource(proxmox, VNET, "this", {
      ...own,
      forEach: vnets,
      dependsOn: [simple, vxlan],
      replaceWhen: ({ value }) => ({ zone: zoneOf(value) }),
      args: ({ value }) =>
        extras.merge({ id: get(value, "name"), zone: zoneOf(value), tag: get(value, "vxlan_id") }, (name) =>
          get(value, name),
        ),
    });
    // A block each, without `for_each`: the provider crashes while validating a `dhcp_range` that may be absent.
    const addressed = subnets.map(({ key, network, subnet }) => {
      const value = at(ranges, key);
      return m.resource(proxmox, "proxmox_sdn_subnet", key.replace(/\W/g, "_"), {
        about: { kind: "network", key: network.key },
        dependsOn: [vnet],
        args: {
          vnet: get(value, "vnet"),
          cidr: get(value, "cidr"),
          gateway: get(value, "gateway"),
          snat: get(value, "snat"),
          dhcp_range: subnet.dhcp && {
            start_address: get(value, "dhcp", "start_address"),
            end_address: get(value, "dhcp", "end_address"),
          },
          dhcp_dns_server: get(value, "dns"),
        },
      });
    });
    m.resource(proxmox, "proxmox_sdn_applier", "this", {
      comment: "Applies every change above, before any machine is plugged in.",
      dependsOn: [vnet, ...addressed],
      replaceWhen: {
        networks: loop(vnets, { as: "network", key: (each) => get(each, "name"), value: (each) => each }),
        subnets: ranges,
      },
      args: { on_destroy: false },
    });
  });
}

function vxlanPeers(lowering: Lowering, network: Network): string[] {
  const { hosts } = lowering.topology;
  for (const host of hosts.filter((each) => each.address === null)) {
    unsupported(
      lowering,
      ["networks", network.key],
      `Network ${network.key} uses VXLAN, so host ${host.key} needs an address.`,
    );
  }
  return hosts.flatMap((host) => host.address ?? []).sort();
}

/** Creates the design's own networks. Gives what machines on them must wait for. */
export function lowerNetworks(lowering: Lowering): Expr {
  const { topology, root } = lowering;
  const networks = topology.networks.filter(isVnet);
  refuseExtras(lowering, "networks", (network) => !isVnet(network));
  if (networks.length === 0) return NULL;
  const sources = networks.map((network) => extraSource(topology, network, ["networks", network.key]));
  const extras = new Extras(VNET, proxmox.schema(VNET), sources, root);
  const subnets = networks.flatMap(subnetsOf);
  const networkValues = (network: Network): Values => ({
    name: network.name,
    mtu: network.mtu,
    dhcp: subnetsOf(network).some(({ subnet }) => subnet.dhcp),
    ...(network.proxmox.zone === "vxlan" && { vxlan_id: vxlanId(network), peers: vxlanPeers(lowering, network) }),
    ...extras.valuesOf(network.extra),
  });
  const subnetValues = ({ network, subnet }: VnetSubnet): Values => ({
    vnet: network.name,
    cidr: subnet.cidr,
    gateway: subnet.gatewayHeld ? subnet.gateway : subnet.hostAddress,
    snat: network.mode === "nat",
    dhcp: subnet.dhcp && { start_address: subnet.dhcp.start, end_address: subnet.dhcp.end },
    // The provider takes only a resolver inside the subnet. Without one, DHCP names the host, which forwards.
    dns: subnet.dhcp && network.dns.find((server) => isInside(subnet, server)),
  });
  const call = {
    networks: map(networks.map((network) => [network.key, networkValues(network)])),
    subnets: map(subnets.map((each) => [each.key, subnetValues(each)])),
  };
  const comment = headed("Networks, as SDN vnets", networks);
  return root.call("networks", sdnModule(call, extras, networks, subnets), call, { comment });
}
