import { eachMachine, type Finding, type Rule, type RuleContext, refuse, remove, suggest } from "../support/index.ts";

function* floatingIps(context: RuleContext): Generator<Finding> {
  const lack = `${context.platform.title} has none`;
  yield* eachMachine(context, ({ interfaces }, flag) => {
    for (const nic of interfaces)
      if (nic.floatingIp !== false)
        refuse(flag, [...nic.path, "floating_ip"], `has a floating IP on ${nic.network}, and ${lack}.`);
  });
  for (const { key, floatingIp } of context.topology.clusters) {
    const path = ["clusters", key, "floating_ip"];
    if (floatingIp !== false)
      yield {
        path,
        message: `Cluster ${key} has a floating IP, and ${lack}.`,
        fixes: [suggest("Remove floating_ip", remove(path))],
      };
  }
}

function startOrders(context: RuleContext): Finding[] {
  const { hasStartOrder, title } = context.platform;
  return eachMachine(context, (machine, flag) => {
    if (!machine.startup || hasStartOrder) return;
    refuse(flag, context.pathOf(machine, "startup"), `has a start order, and ${title} keeps none.`, "warning");
  });
}

function* balancers({ topology, platform }: RuleContext): Generator<Finding> {
  for (const { key } of topology.balancers) {
    const path = ["balancers", key];
    const fronted = topology.clusters.filter(({ balancer }) => balancer === key);
    const edits = fronted.map((cluster) => remove(["clusters", cluster.key, "balancer"]));
    yield {
      path,
      message: `${key} is a load balancer, and ${platform.title} has none. A cluster can have a vip instead.`,
      fixes: [suggest("Remove the balancer", remove(path), ...edits)],
    };
  }
}

export const platformUnsupported: Rule = {
  id: "platform-unsupported",
  severity: "error",
  explanation:
    "The platform cannot do what the design says, and Topoform never drops a setting silently. It is a warning where only tuning is lost, or where it takes rights that a project may lack. Only a cloud has floating IPs and load balancers.",
  check: (context) => [
    ...(context.platform.isCloud ? [] : [...floatingIps(context), ...balancers(context)]),
    ...startOrders(context),
  ],
};
