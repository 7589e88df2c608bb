import { hasHosts } from "../../design/schema/schema.ts";
import { groupBy } from "../../resolve/maps.ts";
import { listed, namedDo, type Rule, set, suggest } from "../support/index.ts";

export const poolUnavailable: Rule = {
  id: "pool-unavailable",
  severity: "error",
  on: hasHosts,
  explanation: "A disk is in a pool whose `hosts` leave out the machine's host.",
  *check({ topology }) {
    for (const { key, hosts } of topology.pools) {
      if (hosts.length === topology.hosts.length) continue;
      const machines = topology.machines.filter(
        ({ host, disks }) => host !== null && !hosts.includes(host) && disks.some((disk) => disk.pool === key),
      );
      if (machines.length === 0) continue;
      const missing = [...groupBy(machines, (machine) => machine.host).keys()];
      const path = ["pools", key, "hosts"];
      yield {
        path,
        message: `Pool ${key} is on ${listed(hosts)} only, but ${namedDo(machines, "has", "have")} disks in it on ${listed(missing)}.`,
        machines,
        fixes: [suggest(`Add ${listed(missing)} to the pool's hosts`, set(path, [...hosts, ...missing]))],
        unless: [path],
      };
    }
  },
};
