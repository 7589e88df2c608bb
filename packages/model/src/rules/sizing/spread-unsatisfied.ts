import { set, suggest } from "../support/fixes.ts";
import { allowedHosts, moveMachines } from "../support/moves.ts";
import { repeats } from "../support/repeats.ts";
import type { Rule } from "../support/rule.ts";
import { counted, listed } from "../support/words.ts";

export const spreadUnsatisfied: Rule = {
  id: "spread-unsatisfied",
  severity: "error",
  explanation:
    "A node has `spread: hard` and more machines than hosts that it may use, or two of its machines are on one host already. It is checked where the design declares hosts.",
  *check(scene) {
    if (scene.topology.hosts[0]?.implicit) return;
    for (const node of scene.topology.nodes) {
      const machines = node.spread === "hard" ? scene.machinesOf(node.machines) : [];
      const [first] = machines;
      if (!first) continue;
      const path = scene.pathOf(first, "spread");
      const soften = suggest("Spread them where possible", set(["nodes", node.key, "spread"], "soft"));
      const hosts = new Set(machines.flatMap((machine) => allowedHosts(scene, machine).map(({ key }) => key)));
      const unless = scene.places(first, "hosts");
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
        fixes: [...moveMachines(scene, crowded, (moved) => moved.length === crowded.length), soften],
        unless,
      };
    }
  },
};
