import { vipHolders } from "../../resolve/addresses/vips.ts";
import { byPlace } from "./causes.ts";
import type { RuleContext } from "./context.ts";
import { set, suggest } from "./fixes.ts";
import { repeats } from "./repeats.ts";
import type { Finding } from "./rule.ts";
import { listed } from "./words.ts";

/** A floating IP that the project holds leads to one port only. */
export function repeatedFloatingIps({ topology, platform }: RuleContext): Finding[] {
  if (!platform.isCloud) return [];
  const uses = [
    ...topology.machines.flatMap((machine) =>
      machine.interfaces.map(({ floatingIp, path }) => ({ floatingIp, path, who: machine.name, machines: [machine] })),
    ),
    ...vipHolders(topology).map(({ section, label, item: { floatingIp, key } }) => ({
      floatingIp,
      path: [section, key],
      who: label,
      machines: [],
    })),
  ];
  const clashes = repeats(uses, ({ floatingIp }) => (typeof floatingIp === "string" ? floatingIp : null));
  return byPlace(clashes, ([, again]) => [...again.path, "floating_ip"]).map(([path, hits]) => ({
    path,
    message: `The floating IP ${hits[0][0].floatingIp} is given to ${listed(hits.flat().map(({ who }) => who))}.`,
    machines: hits.flat().flatMap(({ machines }) => machines),
    fixes: [suggest("Take new floating IPs", set(path, true))],
  }));
}
