import { hasHosts } from "../../design/schema/schema.ts";
import { groupBy } from "../../resolve/maps.ts";
import { hasSubnetPerHost } from "../../resolve/networks.ts";
import { listed, type Rule, set, suggest } from "../support/index.ts";

export const networkSpansHosts: Rule = {
  id: "network-spans-hosts",
  severity: "error",
  on: hasHosts,
  explanation:
    "Machines on several hosts are on an `isolated`, `nat` or `routed` network. Each host has its own copy of such a network, so they could not reach each other. Use a bridge, one host, or a different CIDR for each host in `per_host`.",
  *check(context) {
    if (context.hosts.size < 2) return;
    for (const network of context.topology.networks) {
      if (!network.isHostLocal) continue;
      const machines = context.attachedTo(network.key).map(({ machine }) => machine);
      const hosts = [...groupBy(machines, (machine) => machine.host).keys()];
      if (hosts.length < 2 || hasSubnetPerHost(network, hosts)) continue;
      const path = ["networks", network.key];
      const { name: platform, usualBridge: bridge = "", stretchNetwork } = context.platform;
      const leases = network.ipv4 && !network.ipv4.static ? [set([...path, "ipv4", "dhcp"], true)] : [];
      const fixes = [
        suggest(
          `Use the hosts' bridge ${bridge}`,
          set([...path, "mode"], "bridge"),
          set([...path, "bridge"], bridge),
          ...leases,
        ),
      ];
      const stretched = stretchNetwork?.(network, context.topology);
      if (stretched) fixes.unshift(stretched);
      yield {
        path,
        message: `Network ${network.key} is local to each host, but has machines on ${listed(hosts)}, which could not reach each other.`,
        machines,
        // On a bridge, addresses come from the LAN's DHCP unless a static range says otherwise, and a cluster needs its own.
        fixes: fixes.filter(({ edits }) => edits.length === 1 || !machines.some((machine) => machine.cluster)),
        unless: context.networkPlaces(network, "mode", platform, "per_host"),
      };
    }
  },
};
