import { overlap } from "./addresses.ts";
import type { Cloud, FloatingIp, Network, Port, Router } from "./cloud.ts";
import { checkLengths, find, keep, matching, Refusal, type Routes, refuseIf } from "./http.ts";
import { addPort } from "./ports.ts";

function externalNetwork(cloud: Cloud, id: string): Network {
  const network = find(cloud.networks, id, "Network");
  refuseIf(!network["router:external"], 400, "NotExternal", `Network ${id} is not an external network.`);
  return network;
}

function interfacesOf(cloud: Cloud, router: Router): Port[] {
  return [...cloud.ports.values()].filter((port) => port.device_id === router.id);
}

function withGateway(cloud: Cloud, given: Partial<Router>): Partial<Router> {
  checkLengths(given);
  const gateway = given.external_gateway_info;
  if (!gateway?.network_id) return given;
  externalNetwork(cloud, gateway.network_id);
  const reserved = "enable_snat" in gateway || "external_fixed_ips" in gateway;
  refuseIf(reserved, 403, "PolicyNotAuthorized", "Only an administrator may set enable_snat or external_fixed_ips.");
  return { ...given, external_gateway_info: { ...gateway, enable_snat: true } };
}

/** Adds a router. */
export function addRouter(cloud: Cloud, given: Partial<Router>): Router {
  const defaults = { id: cloud.newId(), name: "", status: "ACTIVE", external_gateway_info: null };
  return keep(cloud.routers, { ...defaults, ...withGateway(cloud, given) });
}

/** Joins a subnet to a router, which takes the subnet's gateway address. */
export function addInterface(cloud: Cloud, router: Router, subnetId: string): Port {
  const subnet = find(cloud.subnets, subnetId, "Subnet");
  if (!subnet.gateway_ip) throw new Refusal(400, "NoGateway", "Subnet for router interface must have a gateway IP.");
  const joined = interfacesOf(cloud, router).map((port) => find(cloud.subnets, port.fixed_ips[0]?.subnet_id, "Subnet"));
  refuseIf(
    joined.some(({ cidr }) => overlap(cidr, subnet.cidr)),
    400,
    "RouterOverlap",
    `Cidr ${subnet.cidr} overlaps.`,
  );
  return addPort(cloud, find(cloud.networks, subnet.network_id, "Network"), {
    device_id: router.id,
    device_owner: "network:router_interface",
    fixed_ips: [{ subnet_id: subnet.id, ip_address: subnet.gateway_ip }],
  });
}

/** Takes a floating address from an external network. */
export function addFloatingIp(cloud: Cloud, networkId: string, address?: string): FloatingIp {
  cloud.claim("floatingips", cloud.floatingIps.size + 1);
  const fixed = address ? { fixed_ips: [{ ip_address: address }] } : {};
  const port = addPort(cloud, externalNetwork(cloud, networkId), { device_owner: "network:floatingip", ...fixed });
  const chosen = port.fixed_ips[0]?.ip_address ?? "";
  // It shares its id with the port that holds the address, so that both go together.
  const unbound = { status: "DOWN", port_id: null, fixed_ip_address: null };
  return keep(cloud.floatingIps, {
    id: port.id,
    floating_network_id: networkId,
    floating_ip_address: chosen,
    ...unbound,
  });
}

function associate(cloud: Cloud, floating: FloatingIp, portId: string | null | undefined): FloatingIp {
  if (!portId) return Object.assign(floating, { port_id: null, fixed_ip_address: null });
  const fixed = find(cloud.ports, portId, "Port").fixed_ips.find((ip) => !ip.ip_address.includes(":"));
  if (!fixed)
    throw new Refusal(400, "NoIpv4", `Cannot add floating IP to port ${portId} that has no fixed IPv4 addresses.`);
  const reachable = [...cloud.routers.values()]
    .filter((router) => router.external_gateway_info?.network_id === floating.floating_network_id)
    .some((router) => interfacesOf(cloud, router).some((port) => port.fixed_ips[0]?.subnet_id === fixed.subnet_id));
  refuseIf(
    !reachable,
    404,
    "ExternalGatewayForFloatingIPNotFound",
    "The external network is not reachable from the subnet.",
  );
  return Object.assign(floating, { port_id: portId, fixed_ip_address: fixed.ip_address });
}

/** Neutron's routers and floating addresses. */
export function routerRoutes(cloud: Cloud): Routes {
  const router = (id?: string): Router => find(cloud.routers, id, "Router");
  const floating = (id?: string): FloatingIp => find(cloud.floatingIps, id, "FloatingIP");
  return {
    "GET /routers": ({ query }) => [200, { routers: matching(cloud.routers, query) }],
    "GET /routers/:": ({ params }) => [200, { router: router(params[0]) }],
    "POST /routers": ({ body }) => [201, { router: addRouter(cloud, body("router")) }],
    "PUT /routers/:": ({ params, body }) => [
      200,
      { router: Object.assign(router(params[0]), withGateway(cloud, body("router"))) },
    ],
    "DELETE /routers/:": ({ params }) => {
      const doomed = router(params[0]);
      refuseIf(interfacesOf(cloud, doomed).length, 409, "RouterInUse", `Router ${doomed.id} still has ports.`);
      cloud.routers.delete(doomed.id);
      return [204];
    },
    "PUT /routers/:/add_router_interface": ({ params, body }) => {
      const port = addInterface(cloud, router(params[0]), body("subnet_id"));
      return [200, { id: params[0], port_id: port.id, subnet_id: body("subnet_id") }];
    },
    "PUT /routers/:/remove_router_interface": ({ params, body }) => {
      const named = (port: Port): boolean =>
        port.id === body("port_id") || port.fixed_ips[0]?.subnet_id === body("subnet_id");
      const port = find(cloud.ports, interfacesOf(cloud, router(params[0])).find(named)?.id, "RouterInterface");
      const needed = [...cloud.floatingIps.values()].some(({ port_id: id }) =>
        cloud.ports.get(id ?? "")?.fixed_ips.some((ip) => ip.subnet_id === port.fixed_ips[0]?.subnet_id),
      );
      refuseIf(needed, 409, "RouterInterfaceInUseByFloatingIP", "It is required by one or more floating IPs.");
      cloud.ports.delete(port.id);
      return [200, { id: params[0], port_id: port.id }];
    },
    "GET /floatingips": ({ query }) => [200, { floatingips: matching(cloud.floatingIps, query) }],
    "GET /floatingips/:": ({ params }) => [200, { floatingip: floating(params[0]) }],
    "POST /floatingips": ({ body }) => {
      const given = body<FloatingIp>("floatingip");
      refuseIf(given.floating_ip_address, 403, "PolicyNotAuthorized", "A member cannot choose a floating address.");
      const created = Object.assign(addFloatingIp(cloud, given.floating_network_id), given);
      return [201, { floatingip: associate(cloud, created, given.port_id) }];
    },
    "PUT /floatingips/:": ({ params, body }) => {
      const { port_id: portId, ...rest } = body<Partial<FloatingIp>>("floatingip");
      const updated = Object.assign(floating(params[0]), rest);
      return [200, { floatingip: portId === undefined ? updated : associate(cloud, updated, portId) }];
    },
    "DELETE /floatingips/:": ({ params }) => {
      const { id, floating_ip_address: address } = floating(params[0]);
      cloud.floatingIps.delete(id);
      cloud.ports.delete(id);
      cloud.record("floatingip.delete", address);
      return [204];
    },
  };
}
