import {
  type Balancer,
  type Family,
  type Interface,
  type Listener,
  type Machine,
  memberInterface,
  type Topology,
} from "@topoform/model";
import {
  at,
  defineModule,
  type Expr,
  get,
  ifSet,
  isSet,
  loop,
  type Module,
  map,
  t,
  type Value,
  type Values,
} from "../../program/index.ts";
import type { Lowering } from "../platform.ts";
import { familyOfBalancer } from "./balancers.ts";
import { shortened } from "./names.ts";
import type { Identity } from "./network-module.ts";
import { openstack } from "./provider.ts";

/** One instance of a resource here, and the balancer that it belongs to. */
interface Entry {
  key: string;
  formerly: string[];
  balancer: string;
  values: Values;
}

function identityOf(entries: Entry[]): Identity {
  return {
    about: { kind: "balancer", keys: new Map(entries.map(({ key, balancer }) => [key, balancer])) },
    renamed: entries,
  };
}

function listenerModule(call: Values, own: Record<"listeners" | "members", Identity>): Module {
  const description = "The ports of load balancers, each with its pool of machines and their health check.";
  return defineModule({ name: "listeners", description, calls: [call] }, (m) => {
    const words = t.optional(t.string);
    const check = t.object(
      { type: t.string, path: words, interval: t.number, timeout: t.number, retries: t.number },
      "Check",
    );
    const listener = t.object(
      {
        ...{ balancer: t.string, name: t.string, description: words, protocol: t.string, port: t.number },
        ...{
          method: t.optional(t.string, "ROUND_ROBIN"),
          allowed_cidrs: t.optional(t.list(t.string)),
          check: t.optional(check),
        },
      },
      "Listener",
    );
    const member = t.object(
      { listener: t.string, name: t.string, machine: t.string, port: t.number, subnet: words },
      "Member",
    );
    const balancerIds = m.variable("balancer_ids", t.map(t.string), "The ids of load balancers, by key.");
    const subnetIds = m.variable("subnet_ids", t.map(t.string), "The ids of subnets, by key.", {});
    const wanted = m.variable("listeners", t.map(listener), "The ports that the balancers answer on.");
    const addresses = m.variable("addresses", t.map(t.string), "The members' addresses, by machine and network.", {});
    const members = m.variable("members", t.map(member), "The machines behind each listener.", {});

    const listeners = m.resource(openstack, "openstack_lb_listener_v2", "this", {
      ...own.listeners,
      forEach: wanted,
      args: ({ value }) => ({
        name: get(value, "name"),
        description: get(value, "description"),
        loadbalancer_id: at(balancerIds, get(value, "balancer")),
        protocol: get(value, "protocol"),
        protocol_port: get(value, "port"),
        allowed_cidrs: get(value, "allowed_cidrs"),
      }),
    });
    const pools = m.resource(openstack, "openstack_lb_pool_v2", "this", {
      ...own.listeners,
      forEach: wanted,
      args: ({ key, value }) => ({
        name: get(value, "name"),
        listener_id: get(at(listeners, key), "id"),
        protocol: get(value, "protocol"),
        lb_method: get(value, "method"),
      }),
    });
    m.resource(openstack, "openstack_lb_monitor_v2", "this", {
      ...own.listeners,
      forEach: loop(wanted, {
        as: ["key", "listener"],
        key: (_, key) => key,
        value: (each) => get(each, "check"),
        where: (each) => isSet(get(each, "check")),
      }),
      args: ({ key, value }) => ({
        name: get(at(wanted, key), "name"),
        pool_id: get(at(pools, key), "id"),
        type: get(value, "type"),
        url_path: get(value, "path"),
        delay: get(value, "interval"),
        timeout: get(value, "timeout"),
        max_retries: get(value, "retries"),
      }),
    });
    m.resource(openstack, "openstack_lb_member_v2", "this", {
      ...own.members,
      forEach: members,
      args: ({ value }) => ({
        name: get(value, "name"),
        pool_id: get(at(pools, get(value, "listener")), "id"),
        address: at(addresses, get(value, "machine")),
        protocol_port: get(value, "port"),
        subnet_id: ifSet(get(value, "subnet"), (key) => at(subnetIds, key)),
      }),
    });
  });
}

function checkType({ protocol, check }: Listener): string {
  if (check?.path) return protocol === "https" ? "HTTPS" : "HTTP";
  return protocol === "udp" ? "UDP-CONNECT" : "TCP";
}

/** What tells a balancer's listeners apart: every protocol but UDP runs over TCP. */
export function portKey({ port, protocol }: Listener): string {
  return protocol === "udp" ? `${port}-udp` : `${port}`;
}

/** A listener in Octavia's words. */
export function listenerValues({ key, name }: Balancer, listener: Listener) {
  const { port, protocol, method, from, check, description } = listener;
  return {
    balancer: key,
    name: `${name}-${portKey(listener)}`,
    description: shortened(description),
    protocol: protocol.toUpperCase(),
    port,
    method: method.toUpperCase().replaceAll("-", "_"),
    allowed_cidrs: from.length > 0 ? from : null,
    check: check && { type: checkType(listener), ...check },
  };
}

function listenerEntry(balancer: Balancer, listener: Listener): Entry {
  const { key, formerly } = balancer;
  const values = listenerValues(balancer, listener);
  const keyUnder = (owner: string): string => `${owner}/${portKey(listener)}`;
  return { key: keyUnder(key), formerly: formerly.map(keyUnder), balancer: key, values };
}

/** What the listeners are made from. */
export interface ListenerContext {
  balancerOutputs: Expr;
  networkOutputs: Expr;
  /** An address that the cloud chose. */
  chosenAddress(machine: Machine, nic: Interface, family: Family): Value;
}

/** Where a balancer reaches a machine. `subnet` is the key of one that the design makes. */
export function memberEnd(
  topology: Topology,
  balancer: Balancer,
  machine: Machine,
  context: ListenerContext,
): { place: string; address: Value; subnet: string | null } | null {
  const nic = memberInterface(balancer, machine);
  if (!nic) return null;
  const preferred = familyOfBalancer(topology, balancer);
  const family = nic[preferred].mode !== "none" ? preferred : preferred === "ipv4" ? "ipv6" : "ipv4";
  const exists = topology.networks.some(({ key, mode }) => key === nic.network && mode === "existing");
  return {
    place: `${machine.id}/${nic.id}/${family}`,
    address: nic[family].address ?? context.chosenAddress(machine, nic, family),
    subnet: exists ? null : `${nic.network}/${family}`,
  };
}

/** Creates the balancers' listeners, and makes the machines their members. */
export function lowerListeners({ topology, root }: Lowering, context: ListenerContext): void {
  const machines = new Map(topology.machines.map((machine) => [machine.id, machine]));
  const formerNodes = new Map(topology.nodes.map(({ key, formerly }) => [key, formerly]));
  const addresses = new Map<string, Value>();
  const memberEntry = (balancer: Balancer, listener: Listener, entry: Entry, id: string): Entry[] => {
    const machine = machines.get(id);
    const end = machine && memberEnd(topology, balancer, machine, context);
    if (!machine || !end) return [];
    const { place, subnet } = end;
    addresses.set(place, end.address);
    const ids = [...(formerNodes.get(machine.node) ?? []).map((node) => `${node}.${machine.index}`), id];
    const keys = [...entry.formerly, entry.key].flatMap((owner) => ids.map((each) => `${owner}/${each}`));
    const values = { listener: entry.key, name: machine.name, machine: place, port: listener.memberPort, subnet };
    return [{ key: `${entry.key}/${id}`, formerly: keys.slice(0, -1), balancer: balancer.key, values }];
  };
  const all = topology.balancers
    .filter(({ adopted }) => !adopted)
    .flatMap((balancer) =>
      balancer.listeners.map((listener) => {
        const entry = listenerEntry(balancer, listener);
        return { entry, members: listener.members.flatMap((id) => memberEntry(balancer, listener, entry, id)) };
      }),
    );
  if (all.length === 0) return;
  const [listeners, members] = [all.map(({ entry }) => entry), all.flatMap((each) => each.members)];
  const table = (entries: Entry[]): Expr => map(entries.map(({ key, values }) => [key, values]));
  const call = {
    balancer_ids: get(context.balancerOutputs, "ids"),
    subnet_ids: members.some(({ values }) => values.subnet) ? get(context.networkOutputs, "subnet_ids") : null,
    listeners: table(listeners),
    addresses: map([...addresses]),
    members: table(members),
  };
  const module = listenerModule(call, { listeners: identityOf(listeners), members: identityOf(members) });
  root.call("listeners", module, call, { comment: "What the load balancers answer on, and send to" });
}
