import { isIP } from "node:net";
import { block, overlap, toNumber, toText, usable } from "./addresses.ts";
import { type Cloud, type Network, PROJECT, type Subnet } from "./cloud.ts";
import { checkLengths, find, keep, matching, type Routes, refuseIf } from "./http.ts";
import { addPort, portsOn } from "./ports.ts";

const ADMIN_ONLY = ["shared", "router:external", "segments", "provider:network_type", "provider:segmentation_id"];

/** Adds a network with no check of permissions. */
export function addNetwork(cloud: Cloud, given: Partial<Network>): Network {
  const defaults = { name: "", tenant_id: PROJECT, status: "ACTIVE", admin_state_up: true, mtu: 1450, subnets: [] };
  const flags = { shared: false, "router:external": false, port_security_enabled: true };
  return keep(cloud.networks, { ...defaults, ...flags, ...given, id: given.id ?? cloud.newId() });
}

/** Adds a subnet, and the DHCP port that takes its pool's first free address. */
export function addSubnet(cloud: Cloud, given: Partial<Subnet> & { cidr: string }): Subnet {
  const network = find(cloud.networks, given.network_id, "Network");
  const { version, first, last } = block(given.cidr);
  const gateway =
    given.gateway_ip === undefined ? toText(version === 4 ? first + 1n : first, version) : given.gateway_ip;
  const [low, high, hole] = [first + 1n, version === 4 ? last - 1n : last, gateway ? toNumber(gateway) : first];
  const around =
    hole < low || hole > high
      ? [[low, high]]
      : [
          [low, hole - 1n],
          [hole + 1n, high],
        ];
  const pools = around.flatMap(([start = 0n, end = 0n]) =>
    start <= end ? [{ start: toText(start, version), end: toText(end, version) }] : [],
  );
  const subnet: Subnet = {
    id: cloud.newId(),
    name: "",
    network_id: network.id,
    ip_version: 4,
    enable_dhcp: true,
    dns_nameservers: [],
    allocation_pools: pools,
    ...given,
    gateway_ip: gateway,
  };
  checkSubnet(subnet, network);
  const clash = network.subnets.some((id) => overlap(find(cloud.subnets, id, "Subnet").cidr, subnet.cidr));
  refuseIf(clash, 400, "SubnetOverlap", `${subnet.cidr} overlaps with another subnet of the network.`);
  network.subnets.push(keep(cloud.subnets, subnet).id);
  if (subnet.enable_dhcp)
    addPort(cloud, network, { device_owner: "network:dhcp", fixed_ips: [{ subnet_id: subnet.id }] });
  return subnet;
}

function checkSubnet(subnet: Subnet, network: Network): void {
  const { cidr, gateway_ip: gateway, ipv6_address_mode: mode, ipv6_ra_mode: ra } = subnet;
  const { version, prefix } = block(cidr);
  checkLengths(subnet);
  refuseIf(version !== subnet.ip_version, 400, "IpVersionMismatch", `${cidr} does not match the ip_version.`);
  refuseIf(subnet.enable_dhcp && prefix > (version === 4 ? 30 : 126), 400, "SubnetTooSmall", "Too small for DHCP.");
  refuseIf(
    version === 4 && gateway && !usable(cidr, gateway),
    400,
    "InvalidGateway",
    "Gateway is not valid on subnet.",
  );
  refuseIf(subnet.dns_nameservers.length > 5, 400, "DNSNameServersExhausted", "More than 5 name servers.");
  const foreign = subnet.dns_nameservers.find((server) => isIP(server) !== version);
  refuseIf(foreign, 400, "DNSVersionMismatch", `dns_nameserver '${foreign}' does not match the ip_version.`);
  refuseIf(mode && ra && mode !== ra, 400, "Ipv6ModeMismatch", "ipv6_ra_mode and ipv6_address_mode must be equal.");
  refuseIf((mode || ra) && !subnet.enable_dhcp, 400, "Ipv6ModeNeedsDhcp", "IPv6 modes need enable_dhcp.");
  refuseIf(mode && mode !== "dhcpv6-stateful" && prefix !== 64, 400, "Ipv6NeedsSlash64", `${mode} needs a /64.`);
  refuseIf(version === 6 && network.mtu < 1280, 409, "NetworkMTUSubnetConflict", "IPv6 needs an MTU of 1280.");
  for (const { start, end } of subnet.allocation_pools) {
    const valid = usable(cidr, start) && usable(cidr, end) && toNumber(start) <= toNumber(end);
    refuseIf(!valid, 400, "OutOfBoundsAllocationPool", `The pool ${start}-${end} spans beyond the subnet ${cidr}.`);
    const inside = gateway && toNumber(start) <= toNumber(gateway) && toNumber(gateway) <= toNumber(end);
    refuseIf(inside, 409, "GatewayConflictWithAllocationPools", `Gateway ${gateway} is in pool ${start}-${end}.`);
  }
}

function deleteSubnet(cloud: Cloud, subnet: Subnet): void {
  const ports = portsOn(cloud, subnet.id);
  const inUse = ports.some((port) => port.device_owner !== "network:dhcp");
  refuseIf(inUse, 409, "SubnetInUse", `One or more ports have an IP allocation from subnet ${subnet.id}.`);
  for (const port of ports) cloud.ports.delete(port.id);
  const network = find(cloud.networks, subnet.network_id, "Network");
  network.subnets = network.subnets.filter((id) => id !== subnet.id);
  cloud.subnets.delete(subnet.id);
  cloud.record("subnet.delete", subnet.name);
}

function checkNetwork(given: Partial<Network>): void {
  checkLengths(given);
  const reserved = Object.entries(given).find(([key, value]) => value && ADMIN_ONLY.includes(key));
  refuseIf(reserved, 403, "PolicyNotAuthorized", `Only an administrator may set ${reserved?.[0]}.`);
}

/** Neutron's networks and subnets. */
export function networkRoutes(cloud: Cloud): Routes {
  const network = (id?: string): Network => find(cloud.networks, id, "Network");
  const subnet = (id?: string): Subnet => find(cloud.subnets, id, "Subnet");
  return {
    "GET /networks": ({ query }) => [200, { networks: matching(cloud.networks, query) }],
    "GET /networks/:": ({ params }) => [200, { network: network(params[0]) }],
    "POST /networks": ({ body }) => {
      checkNetwork(body("network"));
      return [201, { network: addNetwork(cloud, body("network")) }];
    },
    "PUT /networks/:": ({ params, body }) => {
      checkNetwork(body("network"));
      return [200, { network: Object.assign(network(params[0]), body("network")) }];
    },
    "DELETE /networks/:": ({ params }) => {
      const { id, name, subnets } = network(params[0]);
      const inUse = [...cloud.ports.values()].some(
        (port) => port.network_id === id && port.device_owner !== "network:dhcp",
      );
      refuseIf(inUse, 409, "NetworkInUse", `There are one or more ports still in use on network ${id}.`);
      for (const subnetId of subnets) deleteSubnet(cloud, subnet(subnetId));
      cloud.networks.delete(id);
      cloud.record("network.delete", name);
      return [204];
    },
    "GET /subnets": ({ query }) => [200, { subnets: matching(cloud.subnets, query) }],
    "GET /subnets/:": ({ params }) => [200, { subnet: subnet(params[0]) }],
    "POST /subnets": ({ body }) => {
      const given = body<Subnet>("subnet");
      refuseIf(network(given.network_id).tenant_id !== PROJECT, 403, "PolicyNotAuthorized", "Not the network's owner.");
      return [201, { subnet: addSubnet(cloud, given) }];
    },
    "PUT /subnets/:": ({ params, body }) => {
      const old = subnet(params[0]);
      const updated = { ...old, ...body<Partial<Subnet>>("subnet") };
      const held = portsOn(cloud, old.id).some((port) => port.device_owner === "network:router_interface");
      refuseIf(held && updated.gateway_ip !== old.gateway_ip, 409, "GatewayIpInUse", "A router holds the gateway.");
      checkSubnet(updated, network(old.network_id));
      return [200, { subnet: keep(cloud.subnets, updated) }];
    },
    "DELETE /subnets/:": ({ params }) => {
      deleteSubnet(cloud, subnet(params[0]));
      return [204];
    },
  };
}
