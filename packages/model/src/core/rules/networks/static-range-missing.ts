import { hasHosts } from "../../design/schema/schema.ts";
import { formatRange, rangeSize } from "../../net/range.ts";
import type { ParsedSubnet } from "../../resolve/addresses/parsed-subnet.ts";
import { statedInterface } from "../../resolve/interfaces.ts";
import { subnetsOn } from "../../resolve/networks.ts";
import { configuresItself } from "../support/guests.ts";
import { byPlace, namedDo, type Rule, set, suggest } from "../support/index.ts";

/** Near the top of the subnet, which home routers tend to leave alone: .200 to .249 of a /24. */
function likelyRange({ usable }: ParsedSubnet): string {
  const roomy = rangeSize(usable) >= 126n;
  return formatRange(roomy ? { ...usable, start: usable.end - 54n, end: usable.end - 5n } : usable);
}

export const staticRangeMissing: Rule = {
  id: "static-range-missing",
  severity: "error",
  explanation:
    "A bridged network has an IPv4 CIDR, but says neither which addresses Topoform may give out (`static`) nor that a DHCP server is there (`dhcp`). Other equipment lives on such a network, so Topoform does not guess. It is a warning for machines built with revision 1 of the defaults, which keep using DHCP.",
  on: hasHosts,
  *check(context) {
    const views = context.addressing.views.filter(
      ({ network, family, parsed: { subnet } }) =>
        family === "ipv4" && network.mode === "bridge" && !subnet.static && !subnet.dhcpOrigin,
    );
    for (const [path, all] of byPlace(views, ({ network, host }) =>
      context.subnetPath(network, host, "ipv4", "static"),
    )) {
      const [{ network, parsed }] = all;
      const machines = context
        .attachedTo(network.key)
        .filter(({ machine }) => all.some((view) => view.parsed.subnet === subnetsOn(network, machine.host).ipv4))
        .filter(
          ({ machine, nic }) =>
            statedInterface(context.specOf(machine), nic).ipv4 === undefined && !nic.own?.keys.includes("ipv4"),
        )
        .map(({ machine }) => machine)
        .filter(configuresItself);
      if (machines.length === 0) continue;
      const range = likelyRange(parsed);
      const leased = suggest("Use the network's DHCP server", set([...path.slice(0, -1), "dhcp"], true));
      yield {
        path,
        severity: machines.some(({ defaults }) => defaults >= 2) ? "error" : "warning",
        message: `Network ${network.key} has no static range, so ${namedDo(machines, "gets", "get")} no IPv4 address from Topoform. Say which addresses are free, or that the network has DHCP.`,
        machines,
        fixes: [
          suggest(`Give out ${range}`, set(path, range)),
          // A cluster needs addresses that it knows beforehand.
          ...(machines.some(({ cluster }) => cluster) ? [] : [leased]),
        ],
        unless: context.networkPlaces(network, "ipv4", "mode"),
      };
    }
  },
};
