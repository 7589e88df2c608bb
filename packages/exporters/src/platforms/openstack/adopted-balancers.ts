// An adopted load balancer is plain resources of the root module. A part without an origin came later, and is made.
import type { Balancer, Listener } from "@topoform/model";
import { at, type Expr, get, type Values } from "../../program/index.ts";
import type { ResourceType } from "../../program/schema.ts";
import { withExtra } from "../adopted.ts";
import { extraSource } from "../common.ts";
import type { Lowering } from "../platform.ts";
import { unstated } from "./adopted.ts";
import { BALANCER } from "./balancers.ts";
import { type ListenerContext, listenerValues, memberEnd, portKey } from "./listeners.ts";
import { shortened } from "./names.ts";
import { openstack } from "./provider.ts";

/** Declares the balancer, or a part of it. `whenNew` are arguments that what exists keeps as it has them. */
function declare(
  { root }: Lowering,
  balancer: Balancer,
  type: ResourceType<typeof openstack>,
  part: string | null,
  args: Values,
  whenNew: Values = {},
): Expr {
  const { key, formerly, adopted } = balancer;
  const origin = part === null ? adopted : adopted?.parts.find(({ name }) => name === part);
  const nameOf = (own: string): string => `balancer_${own}${part === null ? "" : `__${part.replace(/[^\w-]/g, "_")}`}`;
  return root.resource(openstack, type, nameOf(key), {
    file: "adopted",
    formerly: formerly.map(nameOf),
    about: { kind: "balancer", key },
    adopts: origin ? { id: origin.id, from: origin.from } : undefined,
    args: { ...whenNew, ...args },
    // An argument that is stated as null is the design's to clear. A look-up that finds another network replaces nothing.
    ignore: origin
      ? [...unstated(type, args).filter((name) => !(name in args)), ...(part === null ? ["vip_network_id"] : [])]
      : [],
  });
}

function adoptListener(
  lowering: Lowering,
  balancer: Balancer,
  id: Expr,
  listener: Listener,
  context: ListenerContext,
): void {
  const { topology } = lowering;
  const port = portKey(listener);
  const { name, protocol, method, allowed_cidrs, check } = listenerValues(balancer, listener);
  const own = { loadbalancer_id: id, protocol, protocol_port: listener.port, allowed_cidrs };
  const made = declare(lowering, balancer, "openstack_lb_listener_v2", `listener-${port}`, own, { name });
  const behind = { listener_id: get(made, "id"), protocol, lb_method: method };
  const pool_id = get(declare(lowering, balancer, "openstack_lb_pool_v2", `pool-${port}`, behind, { name }), "id");
  if (check) {
    const timing = { delay: check.interval, timeout: check.timeout, max_retries: check.retries };
    const asked = { pool_id, type: check.type, url_path: check.path, ...timing };
    declare(lowering, balancer, "openstack_lb_monitor_v2", `check-${port}`, asked, { name });
  }
  for (const machine of topology.machines.filter((each) => listener.members.includes(each.id))) {
    const end = memberEnd(topology, balancer, machine, context);
    if (!end) continue;
    const { address, subnet } = end;
    const part = `member-${port}-${typeof address === "string" ? address : machine.id}`;
    const subnet_id = subnet && at(get(context.networkOutputs, "subnet_ids"), subnet);
    const target = { pool_id, address, protocol_port: listener.memberPort };
    declare(lowering, balancer, "openstack_lb_member_v2", part, target, { name: machine.name, subnet_id });
  }
}

/** Declares an adopted load balancer, with its listeners and the link to its floating IP. */
export function adoptBalancer(lowering: Lowering, balancer: Balancer, context: ListenerContext): void {
  const { topology, root } = lowering;
  const { key, name, description, network, vip, floatingIp, listeners, openstack: own } = balancer;
  const stated = { description: shortened(description), flavor_id: own.flavor, availability_zone: own.zone };
  const args = withExtra(
    root,
    BALANCER,
    openstack.schema(BALANCER),
    extraSource(topology, balancer, ["balancers", key]),
    {
      name,
      vip_network_id: at(get(context.networkOutputs, "ids"), network),
      vip_address: vip,
      ...Object.fromEntries(
        Object.entries({ ...stated, loadbalancer_provider: own.provider }).filter(([, value]) => value),
      ),
    },
  );
  const made = declare(lowering, balancer, BALANCER, null, args);
  for (const listener of listeners) adoptListener(lowering, balancer, get(made, "id"), listener, context);
  if (typeof floatingIp !== "string") return;
  const link = { floating_ip: floatingIp, port_id: get(made, "vip_port_id") };
  declare(lowering, balancer, "openstack_networking_floatingip_associate_v2", "floating-ip", link);
}
