import { FAMILY_NAMES } from "../../net/address.ts";
import { contains } from "../../net/range.ts";
import { groupBy } from "../../resolve/maps.ts";
import { isManaged } from "../../resolve/networks.ts";
import type { Claim } from "../support/addressing.ts";
import { configuresItself, isCountedUp, lacksCidr } from "../support/guests.ts";
import { byPlace, type Rule, type RuleContext, remove, suggest } from "../support/index.ts";
import { claimants, claimPath, listedClaims, readdress } from "../support/readdress.ts";

/** Whether an address on a network without a CIDR of its family would have to be configured, prefix and all. */
function needsSubnet({ platform }: RuleContext, { network, owner }: Claim): boolean {
  if (platform.isCloud) return isManaged(network);
  const hasOtherFamily = isManaged(network) && (network.ipv4 ?? network.ipv6) !== null;
  return hasOtherFamily || (owner.machine !== null && configuresItself(owner.machine));
}

export const addressOutside: Rule = {
  id: "address-outside",
  severity: "error",
  livedWith: true,
  explanation:
    "A stated address, or one counted up from it, is not in its network's CIDR as the machine's host sees it, or the network has no CIDR of that family. The same goes for a `host_address`.",
  *check(context) {
    const outside = context.addressing.suspects.filter((claim) => {
      if (claim.owner.holder?.section === "clusters") return false;
      return claim.parsed
        ? claim.obstacle === "outside"
        : needsSubnet(context, claim) && !lacksCidr(context, claim.network, claim.family);
    });
    const overrun = groupBy(context.addressing.suspects, (claim) =>
      claim.obstacle && claim.obstacle !== "outside" && isCountedUp(context, claim) ? claimPath(claim).join() : null,
    );
    for (const [path, claims] of byPlace(outside, claimPath)) {
      const [{ network, family, parsed }] = claims;
      const where = parsed
        ? `outside ${parsed.subnet.cidr}, the range of network ${network.key}`
        : `on network ${network.key}, which has no ${FAMILY_NAMES[family]} CIDR. Give the network one, so that the prefix length is known`;
      // Counting past the end also passes the broadcast address, which is the same mistake.
      const passed = overrun.get(path.join()) ?? [];
      yield {
        path,
        message: `${listedClaims(claims)} ${claims.length === 1 ? "is" : "are"} ${where}.`,
        machines: claimants(claims),
        fixes: parsed ? readdress(context, [...passed, ...claims]) : [suggest("Remove the address", remove(path))],
        unless: context.networkPlaces(network, family, "per_host"),
      };
    }
    const strays = context.addressing.views.filter(
      ({ parsed }) =>
        parsed.subnet.hostAddressOrigin === "stated" &&
        parsed.hostAddress &&
        !contains(parsed.usable, parsed.hostAddress),
    );
    for (const [path, [{ network, parsed }]] of byPlace(strays, (view) =>
      context.subnetPath(view.network, view.host, view.family, "host_address"),
    )) {
      yield {
        path,
        message: `The host's address ${parsed.subnet.hostAddress} on network ${network.key} is not a usable address of ${parsed.subnet.cidr}.`,
        fixes: [suggest("Remove the host's address", remove(path))],
      };
    }
  },
};
