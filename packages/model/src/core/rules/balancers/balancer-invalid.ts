import { memberInterface } from "../../resolve/balancers.ts";
import { isRouted } from "../../resolve/networks.ts";
import type { Balancer, Listener } from "../../resolve/topology.ts";
import { FAMILIES } from "../../values.ts";
import { type Finding, named, type Rule, type RuleContext, remove, set, suggest } from "../support/index.ts";
import { repeats } from "../support/repeats.ts";

function* checkAddress(
  context: RuleContext,
  { key, network: name, vip, vipOrigin, floatingIp }: Balancer,
): Generator<Finding> {
  const network = context.networks.get(name ?? "");
  if (!network) return;
  const at = (setting: string) => ["balancers", key, setting];
  const subnets = FAMILIES.flatMap((family) => network[family] ?? []);
  if (network.mode !== "existing" && subnets.length === 0) {
    const message = `Balancer ${key} is on network ${name}, which has no CIDR to take an address from.`;
    yield { path: at("network"), message, unless: context.networkPlaces(network, "ipv4", "ipv6") };
  } else if (
    network.mode === "existing" &&
    vip === null &&
    vipOrigin !== null &&
    !subnets.some((each) => each.static)
  ) {
    const message = `Balancer ${key} has vip: auto, but network ${name} has no static range to choose it from.`;
    yield { path: at("vip"), message, fixes: [suggest("Let the cloud choose", set(at("vip"), "dhcp"))] };
  }
  const isIpv6 = vip?.includes(":") ?? (network.ipv6 !== null && network.ipv4 === null);
  const why = network.mode === "isolated" ? `network ${name} has no router` : isIpv6 && "its address is IPv6";
  if (floatingIp === false || !why) return;
  const fixes = [suggest("Remove floating_ip", remove(at("floating_ip")))];
  yield { path: at("floating_ip"), message: `Balancer ${key} cannot have a floating IP: ${why}.`, fixes };
}

function* checkListener(context: RuleContext, balancer: Balancer, listener: Listener): Generator<Finding> {
  const { path, port, protocol, check, from, members } = listener;
  const subject = `Port ${port} of balancer ${balancer.key}`;
  if (members.length === 0)
    yield {
      path,
      severity: "warning",
      message: `${subject} has no machine behind it. Name their nodes.`,
      unless: [path],
    };
  if (check && check.timeout > check.interval) {
    const place = [...path, "check", "timeout"];
    const message = `${subject} is checked every ${check.interval} s, so a check cannot wait ${check.timeout} s.`;
    yield { path: place, message, fixes: [suggest("Wait for one interval", remove(place))] };
  }
  const isIpv6 = balancer.vip?.includes(":");
  const stray = from.find((cidr) => isIpv6 !== undefined && cidr.includes(":") !== isIpv6);
  if (stray)
    yield { path: [...path, "from"], message: `${subject} admits ${stray}, but its address is ${balancer.vip}.` };
  const machines = context.machinesOf(members).filter((machine) => {
    const nic = memberInterface(balancer, machine);
    return nic && nic.ipv4.mode === "none" && nic.ipv6.mode === "none";
  });
  if (machines.length > 0)
    yield {
      path,
      machines,
      message: `${subject} sends ${protocol} to ${named(machines)}, which it knows no address of.`,
    };
}

function* checkClusters({ topology, networks }: RuleContext): Generator<Finding> {
  for (const { key, balancer, vipOrigin, network } of topology.clusters) {
    const front = topology.balancers.find((each) => each.key === balancer);
    if (!front) continue;
    if (vipOrigin !== null) {
      const path = ["clusters", key, "vip"];
      const fixes = [suggest("Use the balancer alone", remove(path), remove(["clusters", key, "floating_ip"]))];
      yield {
        path,
        message: `Cluster ${key} has both a virtual IP and the balancer ${balancer}, and can have one address.`,
        fixes,
      };
    }
    const ends = [network, front.network].flatMap((each) => networks.get(each ?? "") ?? []);
    if (network !== front.network && ends.some((each) => each.mode !== "existing" && !isRouted(each))) {
      const message = `The members of cluster ${key}, on ${network}, have no route to its balancer on ${front.network}.`;
      yield {
        path: ["balancers", front.key, "network"],
        message,
        fixes: [suggest(`Put it on ${network}`, set(["balancers", front.key, "network"], network))],
      };
    }
  }
}

export const balancerInvalid: Rule = {
  id: "balancer-invalid",
  severity: "error",
  on: ({ isCloud }) => isCloud,
  explanation:
    "A load balancer has no address to take, two listeners on one port, a floating IP without a router, or a check that outlasts its interval; or its cluster has a virtual IP too, or cannot reach it. A listener without machines is a warning.",
  *check(context) {
    for (const balancer of context.topology.balancers) {
      yield* checkAddress(context, balancer);
      if (balancer.adopted && (balancer.vip === null || balancer.floatingIp === true)) {
        const message = `Balancer ${balancer.key} is adopted, so its vip and floating_ip must be addresses.`;
        yield { path: ["balancers", balancer.key], message };
      }
      for (const listener of balancer.listeners) yield* checkListener(context, balancer, listener);
      const twice = repeats(balancer.listeners, ({ port, protocol }) => `${port} ${protocol === "udp"}`);
      for (const [, { path, port }] of twice)
        yield { path, message: `Balancer ${balancer.key} has two listeners on port ${port}.` };
    }
    yield* checkClusters(context);
  },
};
