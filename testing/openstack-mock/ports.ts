import { toNumber, toText, usable } from "./addresses.ts";
import { type Cloud, type FixedIp, type Network, type Port, PROJECT, type Subnet } from "./cloud.ts";
import { checkLengths, find, keep, matching, Refusal, type Routes, refuseIf } from "./http.ts";

type PortRequest = Partial<Omit<Port, "fixed_ips">> & { fixed_ips?: Partial<FixedIp>[] };

/** The ports with an address in a subnet. */
export function portsOn(cloud: Cloud, subnetId: string): Port[] {
  return [...cloud.ports.values()].filter((port) => port.fixed_ips.some((ip) => ip.subnet_id === subnetId));
}

function firstFree(subnet: Subnet, taken: Set<string>): string {
  for (const { start, end } of subnet.allocation_pools) {
    for (let value = toNumber(start); value <= toNumber(end); value++) {
      if (!taken.has(toText(value, subnet.ip_version))) return toText(value, subnet.ip_version);
    }
  }
  throw new Refusal(409, "IpAddressGenerationFailure", `No more IP addresses available on subnet ${subnet.id}.`);
}

function allocate(cloud: Cloud, network: Network, given: PortRequest, old?: Port): FixedIp[] {
  const subnets = network.subnets.map((id) => find(cloud.subnets, id, "Subnet"));
  // With no request, one address of each family that the network has so far: none, if the port raced its subnet.
  const usual = [4, 6].flatMap((version) => subnets.find((subnet) => subnet.ip_version === version) ?? []);
  const wanted: Partial<FixedIp>[] = given.fixed_ips ?? usual.map((subnet) => ({ subnet_id: subnet.id }));
  return wanted.map(({ subnet_id: id, ip_address: address }) => {
    const subnet = subnets.find((each) => (id ? each.id === id : usable(each.cidr, address ?? "")));
    if (!subnet) throw new Refusal(400, "InvalidIpForNetwork", `No subnet ${id ?? address} on network ${network.id}.`);
    const others = portsOn(cloud, subnet.id).filter((port) => port !== old);
    const taken = new Set(others.flatMap((port) => port.fixed_ips.map((ip) => ip.ip_address)));
    const held = old?.fixed_ips.find((ip) => ip.subnet_id === subnet.id);
    if (!address) return held ?? { subnet_id: subnet.id, ip_address: firstFree(subnet, taken) };
    refuseIf(!usable(subnet.cidr, address), 400, "InvalidIpForSubnet", `${address} is not valid for ${subnet.cidr}.`);
    refuseIf(taken.has(address), 409, "IpAddressAlreadyAllocated", `IP address ${address} already allocated.`);
    const automatic = subnet.ipv6_address_mode && subnet.ipv6_address_mode !== "dhcpv6-stateful";
    refuseIf(automatic && !given.device_owner, 400, "AllocationOnAutoAddressSubnet", `${address} cannot be chosen.`);
    return { subnet_id: subnet.id, ip_address: address };
  });
}

function checkSecurity(cloud: Cloud, port: Port): void {
  const { port_security_enabled: secured, security_groups: groups, allowed_address_pairs: pairs } = port;
  checkLengths(port);
  for (const id of groups) find(cloud.groups, id, "SecurityGroup");
  const filterable = secured && port.fixed_ips.length > 0;
  refuseIf(groups.length && !filterable, 400, "PortSecurityAndIPRequiredForSecurityGroups", "Groups need both.");
  refuseIf(pairs.length && !secured, 409, "AddressPairAndPortSecurityRequired", "Address pairs need port security.");
  refuseIf(pairs.length > 10, 400, "AllowedAddressPairExhausted", "More than 10 allowed address pairs.");
}

function checkOwner(network: Network, given: PortRequest): void {
  const chosen =
    given.fixed_ips?.some((ip) => ip.ip_address) ||
    given.mac_address ||
    given.port_security_enabled !== undefined ||
    given.allowed_address_pairs?.length;
  refuseIf(
    chosen && network.tenant_id !== PROJECT,
    403,
    "PolicyNotAuthorized",
    "Only the network's owner may set that.",
  );
}

/** Adds a port with no check of permissions. */
export function addPort(cloud: Cloud, network: Network, given: PortRequest): Port {
  const id = cloud.newId();
  const fixed = allocate(cloud, network, given);
  const secured = given.port_security_enabled ?? (network.port_security_enabled && !given.device_owner);
  const usualGroups = [...cloud.groups.values()].filter((group) => group.name === "default").map((group) => group.id);
  const port: Port = {
    id,
    name: "",
    status: "DOWN",
    network_id: network.id,
    mac_address: `fa:16:3e:${id.slice(2, 4)}:${id.slice(4, 6)}:${id.slice(6, 8)}`,
    security_groups: secured && fixed.length > 0 ? usualGroups : [],
    allowed_address_pairs: [],
    device_id: "",
    device_owner: "",
    ...given,
    fixed_ips: fixed,
    port_security_enabled: secured,
  };
  checkSecurity(cloud, port);
  const twin = [...cloud.ports.values()].some(
    (each) => each.network_id === network.id && each.mac_address === port.mac_address,
  );
  refuseIf(twin, 409, "MacAddressInUse", `The mac address ${port.mac_address} is in use.`);
  cloud.claim("ports", cloud.ports.size + 1);
  return keep(cloud.ports, port);
}

/** Neutron's ports. */
export function portRoutes(cloud: Cloud): Routes {
  const port = (id?: string): Port => find(cloud.ports, id, "Port");
  return {
    "GET /ports": ({ query }) => [200, { ports: matching(cloud.ports, query) }],
    "GET /ports/:": ({ params }) => [200, { port: port(params[0]) }],
    "POST /ports": ({ body }) => {
      const given = body<PortRequest>("port");
      const network = find(cloud.networks, given.network_id, "Network");
      refuseIf(
        network.tenant_id !== PROJECT && !network.shared,
        403,
        "PolicyNotAuthorized",
        "The network is not shared.",
      );
      checkOwner(network, given);
      return [201, { port: addPort(cloud, network, given) }];
    },
    "PUT /ports/:": ({ params, body }) => {
      const [old, given] = [port(params[0]), body<PortRequest>("port")];
      const network = find(cloud.networks, old.network_id, "Network");
      checkOwner(network, given);
      const fixed = given.fixed_ips ? allocate(cloud, network, given, old) : old.fixed_ips;
      const updated = { ...old, ...given, fixed_ips: fixed };
      checkSecurity(cloud, updated);
      return [200, { port: keep(cloud.ports, updated) }];
    },
    "DELETE /ports/:": ({ params }) => {
      const { id, name, device_owner: owner } = port(params[0]);
      refuseIf(owner === "network:router_interface", 409, "ServicePortInUse", "The port belongs to a router.");
      for (const floating of cloud.floatingIps.values()) {
        if (floating.port_id === id) Object.assign(floating, { port_id: null, fixed_ip_address: null });
      }
      cloud.ports.delete(id);
      cloud.record("port.delete", name);
      return [204];
    },
  };
}
