import { contains } from "../../net/range.ts";
import { byPlace, type Rule, remove, suggest } from "../support/index.ts";

export const gatewayUnheld: Rule = {
  id: "gateway-unheld",
  severity: "warning",
  explanation:
    "An isolated network has a gateway, but no machine has that address, so its machines' default route leads nowhere. Give the address to a router machine, remove the gateway, or let the platform hold it with `mode: nat`.",
  *check(context) {
    const unheld = context.addressing.views.filter(({ network, family, parsed: { subnet, gateway, usable } }) => {
      if (network.mode !== "isolated" || !gateway || subnet.gatewayHeld || !contains(usable, gateway)) return false;
      return !context.addressing.isTaken(network, family, gateway.start);
    });
    for (const [path, [{ network, parsed }]] of byPlace(unheld, (view) =>
      context.subnetPath(view.network, view.host, view.family, "gateway"),
    )) {
      yield {
        path,
        message: `Network ${network.key} is isolated, and no machine holds its gateway ${parsed.subnet.gateway}.`,
        fixes: [suggest("Remove the gateway", remove(path))],
        unless: context.networkPlaces(network, "mode"),
      };
    }
  },
};
