import { overlaps, parseCidr } from "../../../core/net/range.ts";
import { groupBy } from "../../../core/resolve/maps.ts";
import { isManaged, rangesInUse } from "../../../core/resolve/networks.ts";
import { listed, type Rule, remove, set, suggest } from "../../../core/rules/support/index.ts";
import { moveSubnet } from "../../../core/rules/support/stated-subnets.ts";

const DEFAULT_RANGE = "192.168.122.0/24";

export const defaultNetworkClash: Rule = {
  id: "default-network-clash",
  severity: "warning",
  explanation:
    "Most libvirt hosts come with a network named `default`, on the bridge `virbr0` and 192.168.122.0/24. A managed network that takes any of these fails to start there. Use `mode: existing` to join that network instead.",
  *check(context) {
    const range = parseCidr(DEFAULT_RANGE);
    const views = groupBy(context.addressing.views, (view) =>
      range && overlaps(range, view.parsed.cidr) ? view.network : null,
    );
    for (const network of context.topology.networks) {
      if (network.mode === "existing") continue;
      const path = ["networks", network.key];
      const view = isManaged(network) ? views.get(network)?.[0] : undefined;
      const takes = [
        ...(network.name === "default"
          ? [{ what: "the name default", edits: [set([...path, "name"], `${context.topology.name}-${network.key}`)] }]
          : []),
        ...(isManaged(network) && network.bridge === "virbr0"
          ? [{ what: "the bridge virbr0", edits: [remove(context.networkPath(network, "bridge"))] }]
          : []),
        ...(view
          ? [
              {
                what: view.parsed.subnet.cidr,
                edits: moveSubnet(context, view, rangesInUse(context.topology))[0]?.edits ?? [],
              },
            ]
          : []),
      ];
      if (takes.length === 0) continue;
      const fixable = takes.every(({ edits }) => edits.length > 0);
      yield {
        path,
        message: `Network ${network.key} takes ${listed(takes.map(({ what }) => what))}, which clashes with libvirt's default network on most hosts.`,
        fixes: fixable ? [suggest("Keep clear of the default network", ...takes.flatMap(({ edits }) => edits))] : [],
      };
    }
  },
};
