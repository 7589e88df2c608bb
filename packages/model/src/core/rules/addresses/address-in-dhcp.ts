import { contains, formatRange } from "../../net/range.ts";
import type { Path } from "../../values.ts";
import type { Claim } from "../support/addressing.ts";
import { byPlace, type Rule } from "../support/index.ts";
import { claimants, claimPath, listedClaims, readdress } from "../support/readdress.ts";

export const addressInDhcp: Rule = {
  id: "address-in-dhcp",
  severity: "warning",
  whenBuilding: true,
  explanation: "A static address lies in the DHCP range, so DHCP may give it to something else as well.",
  *check(context) {
    const inside = context.addressing.suspects.filter(
      (claim) => !claim.obstacle && claim.parsed?.dhcp && contains(claim.parsed.dhcp, claim),
    );
    const placeOf = (claim: Claim): Path =>
      claim.origin === "stated"
        ? claimPath(claim)
        : context.subnetPath(claim.network, claim.owner.machine?.host ?? null, claim.family, "dhcp");
    for (const [path, claims] of byPlace(inside, placeOf)) {
      const [{ network, parsed }] = claims;
      const range = parsed?.dhcp ? formatRange(parsed.dhcp) : "";
      yield {
        path,
        message: `${listedClaims(claims)} ${claims.length === 1 ? "is" : "are"} in ${range}, the DHCP range of network ${network.key}.`,
        machines: claimants(claims),
        fixes: readdress(context, claims),
      };
    }
  },
};
