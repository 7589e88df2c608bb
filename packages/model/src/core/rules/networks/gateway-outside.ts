import { type Address, familyOf, formatAddress, isLinkLocal, parseAddress } from "../../net/address.ts";
import { contains } from "../../net/range.ts";
import type { ParsedSubnet } from "../../resolve/addresses/parsed-subnet.ts";
import { isManaged } from "../../resolve/networks.ts";
import { eachNetwork, listed, type Rule, set, suggest } from "../support/index.ts";

function isOnLink({ cidr, usable }: ParsedSubnet, address: Address): boolean {
  // The first address of an IPv6 subnet is its routers' own, and a cloud's default gateway.
  return isLinkLocal(address) || contains(address.family === "ipv6" ? cidr : usable, address);
}

export const gatewayOutside: Rule = {
  id: "gateway-outside",
  severity: "error",
  explanation:
    "A gateway, or the next hop of a route, is not a usable address of the subnet, so machines cannot reach it. An IPv6 gateway may be link-local, and that of a single address (/32 or /128) on a bridged or existing network may be anywhere.",
  check: (context) =>
    eachNetwork(context, (network, flag) => {
      const views = context.addressing.viewsOf(network);
      for (const { host, family, parsed } of views) {
        const { gateway, cidr, hostAddress, hostAddressOrigin } = parsed.subnet;
        const address = parseAddress(gateway ?? "");
        if (!address || isOnLink(parsed, address) || (gateway === hostAddress && hostAddressOrigin === "stated"))
          continue;
        // A rented server's single address: the guest gets an on-link route to the provider's gateway.
        if (!isManaged(network) && parsed.cidr.start === parsed.cidr.end && !contains(parsed.cidr, address)) continue;
        const path = context.subnetPath(network, host, family, "gateway");
        const first = formatAddress({ family, value: parsed.usable.start });
        const isFree = !context.addressing.isTaken(network, family, parsed.usable.start);
        flag(
          path,
          `has the gateway ${gateway}, which is ${contains(parsed.cidr, address) ? "not a usable address of" : "outside"} ${cidr}.`,
          {
            fixes: isFree ? [suggest(`Use ${first}`, set(path, first))] : [],
          },
        );
      }
      network.routes.forEach(({ to, via }, position) => {
        const hop = parseAddress(via);
        const subnets = views.filter(({ family }) => family === hop?.family).map(({ parsed }) => parsed);
        const path = [...context.networkPath(network, "routes"), position, "via"];
        if (familyOf(to) !== hop?.family) flag(path, `routes ${to} via ${via}, an address of the other family.`);
        else if (subnets.length > 0 && !subnets.some((parsed) => isOnLink(parsed, hop))) {
          flag(path, `routes ${to} via ${via}, which is outside ${listed(subnets.map(({ subnet }) => subnet.cidr))}.`);
        }
      });
    }),
};
