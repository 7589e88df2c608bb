import type { Obstacle } from "../../resolve/addresses/parsed-subnet.ts";
import { isCountedUp } from "../support/guests.ts";
import { byPlace, type Rule } from "../support/index.ts";
import { claimant, claimants, claimPath, listedClaims, readdress } from "../support/readdress.ts";

const REASONS: Record<Exclude<Obstacle, "outside">, string> = {
  network: "the network's own address",
  broadcast: "the broadcast address",
  gateway: "the gateway, which the platform holds",
  host: "the host's own address",
  reserved: "in a reserved range",
};

export const addressReserved: Rule = {
  id: "address-reserved",
  severity: "error",
  livedWith: true,
  explanation:
    "A machine or virtual IP states the network's own or broadcast address, a gateway that the platform holds, the host's address, or one in a `reserved` range. A /31, /32, /127 or /128 has no address of its own, and IPv6 has no broadcast.",
  *check(context) {
    for (const [path, all] of byPlace(
      context.addressing.suspects.filter(({ obstacle }) => obstacle),
      claimPath,
    )) {
      const claims = all.filter(({ obstacle }) => obstacle !== "outside");
      const [first] = claims;
      if (!first?.obstacle || first.obstacle === "outside") continue;
      // Addresses that count up past the end of the subnet are address-outside's to report.
      if (claims.length < all.length && isCountedUp(context, first)) continue;
      const more = claims.length > 1 ? ` Nor can ${listedClaims(claims.slice(1))} be used.` : "";
      yield {
        path,
        message: `${first.address} cannot be ${first.owner.holder ? "" : "the address of "}${claimant(first)}: on network ${first.network.key} it is ${REASONS[first.obstacle]}.${more}`,
        machines: claimants(claims),
        fixes: readdress(context, claims),
      };
    }
  },
};
