import { FAMILIES, type Family, type Interface, type Machine, type Network, type Topology } from "@topoform/model";
import { sharedAddresses } from "../../first-boot/index.ts";
import {
  and,
  at,
  column,
  defineModule,
  type Expr,
  type Extras,
  equals,
  fn,
  get,
  greater,
  ifSet,
  isSet,
  loop,
  type Module,
  type ModuleBuilder,
  not,
  t,
  text,
  type Value,
  type Values,
  when,
} from "../../program/index.ts";
import { attributes } from "./ids.ts";
import { shortened } from "./names.ts";
import { NETWORK_OUTPUTS, routerPort } from "./network-module.ts";
import { floatingValues } from "./networks.ts";
import { openstack } from "./provider.ts";

export const PORT = "openstack_networking_port_v2";

/** What ports are made from. */
export interface PortContext {
  networks: Map<string, Network>;
  /** The outputs of the network module. */
  networkOutputs: Expr;
  groupIds: Expr;
  extras: Extras;
  topology: Topology;
}

function interfaceValues(context: PortContext, machine: Machine, nic: Interface): Values {
  const network = context.networks.get(nic.network);
  const existing = network?.mode === "existing";
  const unsecured = network?.openstack.portSecurity === false;
  const filtered = nic.firewalls.length > 0 || !(unsecured || machine.forwarding);
  const families = FAMILIES.filter((family) => nic[family].mode !== "none");
  const forwarded = machine.forwarding ? families.map((family) => (family === "ipv4" ? "0.0.0.0/0" : "::/0")) : [];
  const address = (family: Family): Value =>
    nic[family].mode === "dhcp" && !existing && network?.[family]
      ? "dhcp"
      : column(`${nic.id}_${family}`, nic[family].address);
  return {
    id: nic.id,
    number: nic.number,
    name: nic.portName,
    description: shortened(nic.description),
    network: nic.network,
    existing,
    mac: column(`${nic.id}_mac`, nic.mac),
    ipv4: address("ipv4"),
    ipv6: address("ipv6"),
    security_groups: nic.firewalls,
    // A port on an existing network inherits its setting, which only that network's owner may state.
    port_security: filtered || (existing && unsecured),
    shared_addresses: filtered ? [...forwarded, ...sharedAddresses(context.topology, machine, nic)] : [],
    ...floatingValues(nic.floatingIp),
    ...context.extras.valuesOf(nic.extra),
  };
}

/** The arguments that `declarePorts` reads, for one machine. */
export function portArguments(context: PortContext, machine: Machine): Values {
  if (machine.interfaces.length === 0) return {};
  return {
    networks: context.networkOutputs,
    security_groups: machine.interfaces.some((nic) => nic.firewalls.length > 0) ? context.groupIds : null,
    interfaces: machine.interfaces.map((nic) => interfaceValues(context, machine, nic)),
  };
}

function declareInputs(m: ModuleBuilder, extras: Extras): Record<"networks" | "groups" | "interfaces", Expr> {
  const [words, list] = [t.optional(t.string), t.optional(t.list(t.string), [])];
  const nic = t.object(
    {
      ...{
        id: t.string,
        number: t.number,
        name: t.string,
        description: words,
        network: t.string,
        existing: t.optional(t.bool, false),
      },
      ...{ mac: words, ipv4: words, ipv6: words, security_groups: list, port_security: t.optional(t.bool, true) },
      ...{ shared_addresses: list, floating_ip: t.optional(t.bool, false), floating_address: words },
      ...extras.fields(),
    },
    "Interface",
  );
  return {
    networks: m.variable("networks", NETWORK_OUTPUTS, "The outputs of the networks module.", null),
    groups: m.variable("security_groups", t.map(t.string), "The ids of security groups, by key.", {}),
    interfaces: m.variable(
      "interfaces",
      t.list(nic),
      "A port for each NIC, in order, known by its number. An address may be dhcp; on an existing network, leave it out.",
      [],
    ),
  };
}

/** The type of what `declarePorts` gives. */
export const PORT_LIST = t.list(t.object({ id: t.string, port_id: t.string, addresses: t.list(t.string) }, "Port"));

/**
 * Declares a machine's ports and floating IPs. Gives the ports in NIC order, and the floating IPs by interface.
 * `dynamic` says whether any machine leaves an address on one of the design's own networks to the cloud.
 */
export function declarePorts(m: ModuleBuilder, extras: Extras, dynamic: boolean): { ports: Expr; floatingIps: Expr } {
  const { networks, groups, interfaces } = declareInputs(m, extras);
  // By number, which an interface keeps for life: its id follows its network's key through a rename.
  const keyOf = (nic: Expr): Expr => fn.tostring(get(nic, "number"));
  const byNumber = (where?: (nic: Expr) => Expr): Expr =>
    loop(interfaces, { as: "nic", key: keyOf, value: (nic) => nic, where });
  const subnet = (nic: Expr, family: Family): Expr =>
    at(get(networks, "subnet_ids"), text`${get(nic, "network")}/${family}`);
  const fixedIp = (nic: Expr, family: Family): Expr =>
    ifSet(
      get(nic, family),
      // Naming the subnet makes the port wait for it: a port that comes first gets no address.
      (address) => [
        {
          subnet_id: when(get(nic, "existing"), null, subnet(nic, family)),
          ip_address: dynamic ? when(equals(address, "dhcp"), null, address) : address,
        },
      ],
      [],
    );
  const ownSubnet = (nic: Expr, family: Family): Value => {
    const id = subnet(nic, family);
    return id.kind === "literal" ? "none" : when(and(not(get(nic, "existing")), isSet(get(nic, family))), id, "none");
  };
  const nics = m.local("interfaces", byNumber());

  const ports = m.resource(openstack, PORT, "this", {
    comment: "Security groups go here, never on the instance, where they would not converge.",
    forEach: nics,
    // A subnet cannot be made anew while a port holds one of its addresses.
    replaceWhen: ({ value }) => ({ ipv4_subnet: ownSubnet(value, "ipv4"), ipv6_subnet: ownSubnet(value, "ipv6") }),
    anchor: "network_id",
    args: ({ value: nic }) => {
      const [keys, secured] = [get(nic, "security_groups"), get(nic, "port_security")];
      const args = {
        name: get(nic, "name"),
        description: get(nic, "description"),
        network_id: at(get(networks, "ids"), get(nic, "network")),
        mac_address: get(nic, "mac"),
        port_security_enabled: when(and(get(nic, "existing"), secured), null, secured),
        security_group_ids: when(
          greater(fn.length(keys), 0),
          loop(keys, { as: "group", value: (key) => at(groups, key) }),
        ),
        no_security_groups: when(secured, null, true),
        fixed_ip: fn.concat(...FAMILIES.map((family) => fixedIp(nic, family))),
        allowed_address_pairs: loop(get(nic, "shared_addresses"), {
          as: "address",
          value: (address) => ({ ip_address: address }),
        }),
      };
      return extras.merge(args, (name) => get(nic, name));
    },
  });
  const floating = m.resource(openstack, "openstack_networking_floatingip_v2", "this", {
    forEach: byNumber((nic) => get(nic, "floating_ip")),
    args: { pool: get(networks, "floating_ip_pool") },
  });
  const held = loop(interfaces, {
    as: "nic",
    key: keyOf,
    value: (nic) => get(nic, "floating_address"),
    where: (nic) => isSet(get(nic, "floating_address")),
  });
  const associations = m.resource(openstack, "openstack_networking_floatingip_associate_v2", "this", {
    forEach: m.local("floating_ips", fn.merge(attributes("floating_ip", "address", floating), held)),
    // The trigger also makes it wait for the router, without which Neutron refuses it.
    replaceWhen: ({ key }) => ({
      address: fn.coalesce(get(at(nics, key), "ipv4"), "dhcp"),
      router: routerPort(get(networks, "router_ports"), text`${get(at(nics, key), "network")}/ipv4`),
    }),
    anchor: "floating_ip",
    args: ({ key, value }) => ({ floating_ip: value, port_id: get(at(ports, key), "id") }),
  });

  const summary = (nic: Expr): Values => {
    const port = at(ports, keyOf(nic));
    return { id: get(nic, "id"), port_id: get(port, "id"), addresses: get(port, "all_fixed_ips") };
  };
  return {
    ports: loop(interfaces, { as: "nic", value: summary }),
    floatingIps: loop(associations, {
      as: ["number", "association"],
      key: (_, number) => get(at(nics, number), "id"),
      value: (association) => get(association, "floating_ip"),
    }),
  };
}

/** A module of ports alone, for machines whose addresses must be known before they boot. */
export function portsModule(calls: Values[], extras: Extras, dynamic: boolean): Module {
  const description =
    "A machine's ports, made first so that its cluster can be told the addresses that the cloud chose.";
  return defineModule({ name: "ports", description, calls }, (m) => {
    const { ports, floatingIps } = declarePorts(m, extras, dynamic);
    m.output("ports", ports, "The ports, in NIC order.");
    m.output("floating_ips", floatingIps, "The floating IPs, by interface.");
  });
}
