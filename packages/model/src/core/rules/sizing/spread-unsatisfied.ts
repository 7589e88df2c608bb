import type { Machine } from "../../resolve/topology.ts";
import { counted, type Finding, listed, type Rule, type RuleContext, repeats, set, suggest } from "../support/index.ts";
import { allowedHosts, moveMachines } from "../support/moves.ts";

function* uneven(context: RuleContext, machines: Machine[]): Generator<Finding> {
  const [first] = machines;
  if (!first) return;
  const shares = allowedHosts(context, first)
    .map(({ key }) => ({ key, own: machines.filter(({ host }) => host === key) }))
    .sort((a, b) => b.own.length - a.own.length);
  const [most, least] = [shares[0], shares.at(-1)];
  if (!most || !least || most.own.length - least.own.length < 2) return;
  const local = first.interfaces.find(({ network }) => context.networks.get(network)?.isHostLocal);
  const why = local ? ` Network ${local.network} exists on one host only, so put them on a bridge first.` : "";
  // One move at a time, each to a host that has the fewest.
  const crowded = shares.filter(({ own }) => own.length > least.own.length).flatMap(({ own }) => own);
  yield {
    path: context.pathOf(first, "spread"),
    severity: "warning",
    message: `Node ${first.node} should spread its machines, but ${most.key} has ${most.own.length} and ${least.key} has ${least.own.length || "none"}.${why}`,
    machines: most.own,
    fixes: moveMachines(context, most.own.toReversed(), () => true, crowded),
    unless: context.places(first, "hosts"),
  };
}

export const spreadUnsatisfied: Rule = {
  id: "spread-unsatisfied",
  severity: "error",
  explanation:
    "A node has `spread: hard` and more machines than hosts that it may use, or two of its machines are on one host already. With `spread: soft` it is a warning, where a host has two or more of them than another that they may use. It is checked where the design declares hosts.",
  *check(context) {
    if (context.topology.hosts[0]?.implicit) return;
    for (const node of context.topology.nodes) {
      if (node.spread === "soft") yield* uneven(context, context.machinesOf(node.machines));
      const machines = node.spread === "hard" ? context.machinesOf(node.machines) : [];
      const [first] = machines;
      if (!first) continue;
      const path = context.pathOf(first, "spread");
      const soften = suggest("Spread them where possible", set(["nodes", node.key, "spread"], "soft"));
      const hosts = new Set(machines.flatMap((machine) => allowedHosts(context, machine).map(({ key }) => key)));
      const unless = context.places(first, "hosts");
      if (machines.length > hosts.size) {
        const message = `Node ${node.key} must spread ${counted(machines.length, "machine")} over different hosts, but may use only ${hosts.size}: ${listed(hosts)}.`;
        yield { path, message, machines, fixes: [soften], unless };
        continue;
      }
      const pairs = repeats(machines, (machine) => machine.host);
      const [[one, other] = []] = pairs;
      if (!one || !other) continue;
      const crowded = pairs.map(([, again]) => again);
      yield {
        path,
        message: `Node ${node.key} must spread its machines over different hosts, but ${one.name} and ${other.name} are both on ${one.host}.`,
        machines: pairs.flat(),
        fixes: [...moveMachines(context, crowded, (moved) => moved.length === crowded.length), soften],
        unless,
      };
    }
  },
};
