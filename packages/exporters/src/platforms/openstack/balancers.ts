import { type Balancer, familyOf, type Topology } from "@topoform/model";
import {
  at,
  defineModule,
  type Expr,
  type Extras,
  get,
  ifSet,
  type Module,
  map,
  NULL,
  t,
  type Values,
} from "../../program/index.ts";
import { isEmptyLiteral } from "../../program/values.ts";
import { extrasOf } from "../common.ts";
import type { Lowering } from "../platform.ts";
import { attributes } from "./ids.ts";
import { shortened } from "./names.ts";
import { declareFloatingIps, type Identity, NETWORK_OUTPUTS } from "./network-module.ts";
import { floatingValues } from "./networks.ts";
import { openstack } from "./provider.ts";

export const BALANCER = "openstack_lb_loadbalancer_v2";

function balancerModule(call: Values, extras: Extras, own: Identity): Module {
  const description = "Load balancers with their addresses. They come before the machines, which may be told these.";
  return defineModule({ name: "balancers", description, calls: [call] }, (m) => {
    const words = t.optional(t.string);
    const balancer = t.object(
      {
        ...{ name: t.string, description: words, network: words, subnet: words, address: words },
        ...{ provider: words, flavor: words, zone: words },
        ...{ floating_ip: t.optional(t.bool, false), floating_address: words },
        ...extras.fields(),
      },
      "Balancer",
    );
    const networks = m.variable("networks", NETWORK_OUTPUTS, "The outputs of the networks module.");
    const wanted = m.variable("balancers", t.map(balancer), "Each is on a subnet, or on an existing network.");
    const made = m.resource(openstack, BALANCER, "this", {
      ...own,
      forEach: wanted,
      args: ({ value }) =>
        extras.merge(
          {
            name: get(value, "name"),
            description: get(value, "description"),
            vip_subnet_id: ifSet(get(value, "subnet"), (key) => at(get(networks, "subnet_ids"), key)),
            vip_network_id: ifSet(get(value, "network"), (key) => at(get(networks, "ids"), key)),
            vip_address: get(value, "address"),
            loadbalancer_provider: get(value, "provider"),
            flavor_id: get(value, "flavor"),
            availability_zone: get(value, "zone"),
          },
          (name) => get(value, name),
        ),
    });
    const wiring = { pool: get(networks, "floating_ip_pool"), routerPorts: get(networks, "router_ports") };
    const portOf = (key: Expr): Expr => get(at(made, key), "vip_port_id");
    const floating = declareFloatingIps(m, "this", wanted, wiring, own, portOf);
    m.output("ids", attributes("balancer", "id", made), "The balancers' ids, by key.");
    m.output("addresses", attributes("balancer", "vip_address", made), "Their addresses, by key.");
    if (!isEmptyLiteral(floating)) m.output("floating_ips", floating, "Their floating IPs, by key.");
  });
}

/** The family of a balancer's address. */
export function familyOfBalancer({ networks }: Topology, { vip, network }: Balancer): "ipv4" | "ipv6" {
  const own = networks.find(({ key }) => key === network);
  return vip ? familyOf(vip) : own?.ipv6 && !own.ipv4 ? "ipv6" : "ipv4";
}

/** Creates the load balancers, without their listeners. Gives the outputs of their module. */
export function lowerBalancers(lowering: Lowering, networkOutputs: Expr): Expr {
  const { topology, root } = lowering;
  const balancers = topology.balancers.filter(({ adopted }) => !adopted);
  if (balancers.length === 0) return NULL;
  const extras = extrasOf(lowering, "balancers", openstack, BALANCER);
  const valuesOf = (balancer: Balancer): Values => {
    const { name, description, network, vip, floatingIp, extra } = balancer;
    const exists = topology.networks.some(({ key, mode }) => key === network && mode === "existing");
    return {
      name,
      description: shortened(description),
      ...(exists ? { network } : { subnet: `${network}/${familyOfBalancer(topology, balancer)}` }),
      address: vip,
      ...balancer.openstack,
      ...floatingValues(floatingIp),
      ...extras.valuesOf(extra),
    };
  };
  const call = { networks: networkOutputs, balancers: map(balancers.map((each) => [each.key, valuesOf(each)])) };
  const module = balancerModule(call, extras, { about: { kind: "balancer" }, renamed: balancers });
  const outputs = root.call("balancers", module, call, { comment: "Load balancers" });
  root.output("balancers", get(outputs, "addresses"), "Each load balancer's address.");
  if (balancers.some(({ floatingIp }) => floatingIp))
    root.output("balancer_floating_ips", get(outputs, "floating_ips"), "The floating IPs of load balancers.");
  return outputs;
}
