import { contains, formatRange } from "../../net/range.ts";
import { byPlace, type Rule } from "../support/index.ts";
import { claimants, listedClaims, readdress } from "../support/readdress.ts";

export const addressKept: Rule = {
  id: "address-kept",
  severity: "warning",
  explanation:
    "An assigned address is outside the network's `static` range, because the range came later. Topoform never renumbers a machine whose address still works; the fix does.",
  *check(context) {
    const kept = context.addressing.suspects.filter((claim) => {
      const { origin, parsed } = claim;
      return (
        origin === "assigned" &&
        parsed?.static &&
        !contains(parsed.static, claim) &&
        !(parsed.dhcp && contains(parsed.dhcp, claim))
      );
    });
    for (const [path, claims] of byPlace(kept, ({ network, owner, family }) =>
      context.subnetPath(network, owner.machine?.host ?? null, family, "static"),
    )) {
      const [{ network, parsed }] = claims;
      const range = parsed?.static ? formatRange(parsed.static) : "";
      yield {
        path,
        message: `${listedClaims(claims)} ${claims.length === 1 ? "was" : "were"} assigned outside ${range}, which is now the static range of network ${network.key}.`,
        machines: claimants(claims),
        fixes: readdress(context, claims),
      };
    }
  },
};
