import {
  type About,
  at,
  defineModule,
  type Expr,
  type Extras,
  fn,
  get,
  ifSet,
  isNull,
  isSet,
  loop,
  type Module,
  type ModuleBuilder,
  t,
  text,
  type Values,
  when,
} from "../../program/index.ts";
import { isEmptyLiteral, isNullLiteral } from "../../program/values.ts";
import { attributes, EXISTING } from "./ids.ts";
import { openstack } from "./provider.ts";

export const NETWORK = "openstack_networking_network_v2";

/** What the instances of one resource stand for in the design. */
export interface Identity {
  about: About;
  renamed: readonly { key: string; formerly: readonly string[] }[];
}

export type Identities = Record<"networks" | "subnets" | "routes" | "clusters", Identity>;

const [words, flag] = [t.optional(t.string), t.optional(t.bool)];

const idsByKey = t.optional(t.map(t.string), {});

/** The type of the module's outputs, for the modules that take them. */
export const NETWORK_OUTPUTS = t.object(
  { ids: t.map(t.string), subnet_ids: idsByKey, router_ports: idsByKey, floating_ip_pool: words },
  "Networks",
);

function those(items: Expr, noun: string, where: (item: Expr) => Expr): Expr {
  return loop(items, { as: ["key", noun], key: (_, key) => key, value: (item) => item, where });
}

function declareSubnets(m: ModuleBuilder, networks: Expr, own: Identities): { wanted: Expr; created: Expr } {
  const subnet = t.object(
    {
      ...{ network: t.string, cidr: t.string, ip_version: t.optional(t.number, 4), gateway: words, router: words },
      dhcp: t.optional(t.bool, true),
      ipv6_mode: words,
      pools: t.optional(t.list(t.object({ start: t.string, end: t.string }, "Pool")), []),
      dns: t.optional(t.list(t.string), []),
    },
    "Subnet",
  );
  const wanted = m.variable(
    "subnets",
    t.map(subnet),
    "The networks' ranges. Their pools avoid every static address.",
    {},
  );
  const route = t.object({ subnet: t.string, to: t.string, via: t.string }, "Route");
  const routes = m.variable("routes", t.map(route), "Routes that the subnets give their machines.", {});
  const created = m.resource(openstack, "openstack_networking_subnet_v2", "this", {
    ...own.subnets,
    forEach: wanted,
    // Neutron cannot clear the mode, and refuses to switch DHCP off while it is set.
    replaceWhen: ({ value }) => ({ ipv6_mode: fn.coalesce(get(value, "ipv6_mode"), "none") }),
    args: ({ value }) => ({
      name: text`${get(at(networks, get(value, "network")), "name")}-v${get(value, "ip_version")}`,
      network_id: get(at(networks, get(value, "network")), "id"),
      cidr: get(value, "cidr"),
      ip_version: get(value, "ip_version"),
      gateway_ip: get(value, "gateway"),
      no_gateway: when(isNull(get(value, "gateway")), true),
      enable_dhcp: get(value, "dhcp"),
      ipv6_address_mode: get(value, "ipv6_mode"),
      ipv6_ra_mode: get(value, "ipv6_mode"),
      dns_nameservers: get(value, "dns"),
      allocation_pool: loop(get(value, "pools"), {
        as: "pool",
        value: (pool) => ({ start: get(pool, "start"), end: get(pool, "end") }),
      }),
    }),
  });
  m.resource(openstack, "openstack_networking_subnet_route_v2", "this", {
    ...own.routes,
    forEach: routes,
    args: ({ value }) => ({
      subnet_id: get(at(created, get(value, "subnet")), "id"),
      destination_cidr: get(value, "to"),
      next_hop: get(value, "via"),
    }),
  });
  return { wanted, created };
}

function declareRouters(m: ModuleBuilder, external: Expr): Expr {
  const router = t.object({ name: t.string, snat: t.optional(t.bool, true) }, "Router");
  const created = m.resource(openstack, "openstack_networking_router_v2", "this", {
    forEach: m.variable(
      "routers",
      t.map(router),
      "Routers to the external network. Only an administrator may switch SNAT off.",
      {},
    ),
    about: { kind: "network" },
    args: ({ value }) => ({
      name: get(value, "name"),
      external_network_id: get(external, "id"),
      enable_snat: when(get(value, "snat"), null, false),
    }),
  });
  const existing = m.data(openstack, "openstack_networking_router_v2", "existing", {
    forEach: m.variable("existing_routers", t.map(EXISTING), "Routers that the project already has.", {}),
    args: ({ value }) => ({ name: get(value, "name"), router_id: get(value, "id") }),
  });
  return m.local("router_ids", attributes("router", "id", created, existing));
}

interface Wiring {
  networkIds: Expr;
  subnetIds: Expr;
  routerPorts: Expr;
  pool: Expr;
}

/** What a floating IP hangs on: Neutron will not take a router off a subnet under one, so it must let go first. */
export function routerPort(ports: Expr, subnet: Expr): Expr {
  return when(fn.contains(fn.keys(ports), subnet), at(ports, subnet), "none");
}

/** Declares the floating IPs that some addresses ask for, and gives them by key. */
export function declareFloatingIps(
  m: ModuleBuilder,
  name: string,
  wanted: Expr,
  wiring: Pick<Wiring, "pool" | "routerPorts">,
  own: Identity,
  portOf: (key: Expr) => Expr,
): Expr {
  const floating = m.resource(openstack, "openstack_networking_floatingip_v2", name, {
    ...own,
    forEach: those(wanted, "vip", (vip) => get(vip, "floating_ip")),
    args: { pool: wiring.pool },
  });
  const held = loop(wanted, {
    as: ["key", "vip"],
    key: (_, key) => key,
    value: (vip) => get(vip, "floating_address"),
    where: (vip) => isSet(get(vip, "floating_address")),
  });
  const addresses = m.local("floating_ips", fn.merge(attributes("floating_ip", "address", floating), held));
  const associations = m.resource(openstack, "openstack_networking_floatingip_associate_v2", name, {
    ...own,
    forEach: addresses,
    replaceWhen: ({ key }) => ({
      address: fn.coalesce(get(at(wanted, key), "address"), "dhcp"),
      router: ifSet(get(at(wanted, key), "subnet"), (subnet) => routerPort(wiring.routerPorts, subnet), "none"),
    }),
    anchor: "floating_ip",
    args: ({ key, value }) => ({ floating_ip: value, port_id: portOf(key) }),
  });
  return attributes("association", "floating_ip", associations);
}

function declareVirtualIps(m: ModuleBuilder, wiring: Wiring, own: Identity): Expr {
  const virtualIp = t.object(
    {
      name: t.string,
      network: t.string,
      subnet: words,
      address: t.string,
      floating_ip: t.optional(t.bool, false),
      floating_address: words,
    },
    "VirtualIp",
  );
  const wanted = m.variable("virtual_ips", t.map(virtualIp), "Addresses that several machines share, by cluster.", {});
  const ports = m.resource(openstack, "openstack_networking_port_v2", "virtual_ip", {
    ...own,
    comment: "Attached to nothing: it reserves the address, and takes the floating IP.",
    forEach: wanted,
    replaceWhen: ({ value }) => ({ subnet: ifSet(get(value, "subnet"), (key) => at(wiring.subnetIds, key), "none") }),
    anchor: "network_id",
    args: ({ value }) => ({
      name: get(value, "name"),
      network_id: at(wiring.networkIds, get(value, "network")),
      no_security_groups: true,
      fixed_ip: [{ subnet_id: at(wiring.subnetIds, get(value, "subnet")), ip_address: get(value, "address") }],
    }),
  });
  return declareFloatingIps(m, "virtual_ip", wanted, wiring, own, (key) => get(at(ports, key), "id"));
}

/** The module that creates and finds networks, with their routers and virtual IPs. */
export function networkModule(call: Values, extras: Extras, own: Identities): Module {
  const description = "The design's networks, in Neutron.";
  return defineModule({ name: "networks", description, calls: [call] }, (m) => {
    const network = t.object(
      { name: t.string, description: words, mtu: t.optional(t.number), port_security: flag, ...extras.fields() },
      "Network",
    );
    const networks = m.resource(openstack, NETWORK, "this", {
      ...own.networks,
      forEach: m.variable("networks", t.map(network), "The networks to create.", {}),
      args: ({ value }) => {
        const [name, mtu] = [get(value, "name"), get(value, "mtu")];
        const args = {
          name,
          description: get(value, "description"),
          mtu,
          port_security_enabled: get(value, "port_security"),
        };
        return extras.merge(args, (field) => get(value, field));
      },
    });
    const existing = m.data(openstack, NETWORK, "existing", {
      forEach: m.variable("existing", t.map(EXISTING), "Networks that the project can already use.", {}),
      ...own.networks,
      args: ({ value }) => ({ name: get(value, "name"), network_id: get(value, "id") }),
    });
    const subnets = declareSubnets(m, networks, own);
    const externalName = m.variable(
      "external_network",
      t.string,
      "The name of the network behind routers and floating IPs.",
      null,
    );
    const externalId = m.variable(
      "external_network_id",
      t.string,
      "The id of the network behind routers and floating IPs.",
      null,
    );
    const external = m.data(openstack, NETWORK, "external", {
      args: { name: externalName, network_id: externalId, external: true },
    });
    const routerIds = declareRouters(m, external);
    const interfaces = m.resource(openstack, "openstack_networking_router_interface_v2", "this", {
      ...own.subnets,
      forEach: those(subnets.wanted, "subnet", (subnet) => isSet(get(subnet, "router"))),
      // Neutron will not move a gateway while a router holds it.
      replaceWhen: ({ value }) => ({ gateway: get(value, "gateway") }),
      args: ({ key, value }) => ({
        router_id: at(routerIds, get(value, "router")),
        subnet_id: get(at(subnets.created, key), "id"),
      }),
    });

    const wiring: Wiring = {
      networkIds: m.local("network_ids", attributes("network", "id", networks, existing)),
      subnetIds: m.local("subnet_ids", attributes("subnet", "id", subnets.created)),
      routerPorts: m.local("router_ports", attributes("interface", "id", interfaces)),
      pool: isNullLiteral(externalId) ? externalName : get(external, "name"),
    };
    const outputs: [string, Expr, string][] = [
      ["ids", wiring.networkIds, "The networks' ids, by key."],
      ["subnet_ids", wiring.subnetIds, "The subnets' ids, by key."],
      ["router_ports", wiring.routerPorts, "The id of the router's port, for each subnet that has one."],
      ["floating_ip_pool", wiring.pool, "The name of the external network."],
      [
        "floating_ips",
        declareVirtualIps(m, wiring, own.clusters),
        "The floating IPs in front of virtual IPs, by cluster.",
      ],
    ];
    for (const output of outputs) if (!isEmptyLiteral(output[1]) && !isNullLiteral(output[1])) m.output(...output);
  });
}
