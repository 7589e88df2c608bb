import { type Address, familyOf, formatAddress, isLinkLocal, parseAddress } from "../../net/address.ts";
import { contains } from "../../net/range.ts";
import type { Plot } from "../../resolve/addresses/plot.ts";
import { isManaged } from "../../resolve/networks.ts";
import { eachNetwork } from "../support/causes.ts";
import { set, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";
import { listed } from "../support/words.ts";

function isOnLink({ cidr, usable }: Plot, address: Address): boolean {
  // The first address of an IPv6 subnet is its routers' own, and OpenStack's default gateway.
  return isLinkLocal(address) || contains(address.family === "ipv6" ? cidr : usable, address);
}

export const gatewayOutside: Rule = {
  id: "gateway-outside",
  severity: "error",
  explanation:
    "A gateway, or the next hop of a route, is not a usable address of the subnet, so machines cannot reach it. An IPv6 gateway may be link-local, and that of a single address (/32 or /128) on a bridged or existing network may be anywhere.",
  check: (scene) =>
    eachNetwork(scene, (network, flag) => {
      const views = scene.addressing.viewsOf(network);
      for (const { host, family, plot } of views) {
        const { gateway, cidr, hostAddress, hostAddressOrigin } = plot.subnet;
        const address = parseAddress(gateway ?? "");
        if (!address || isOnLink(plot, address) || (gateway === hostAddress && hostAddressOrigin === "stated"))
          continue;
        // A rented server's single address: the guest gets an on-link route to the provider's gateway.
        if (!isManaged(network) && plot.cidr.start === plot.cidr.end && !contains(plot.cidr, address)) continue;
        const path = scene.subnetPath(network, host, family, "gateway");
        const first = formatAddress({ family, value: plot.usable.start });
        const isFree = !scene.addressing.isTaken(network, family, plot.usable.start);
        flag(
          path,
          `has the gateway ${gateway}, which is ${contains(plot.cidr, address) ? "not a usable address of" : "outside"} ${cidr}.`,
          {
            fixes: isFree ? [suggest(`Use ${first}`, set(path, first))] : [],
          },
        );
      }
      network.routes.forEach(({ to, via }, position) => {
        const hop = parseAddress(via);
        const plots = views.filter(({ family }) => family === hop?.family).map(({ plot }) => plot);
        const path = [...scene.networkPath(network, "routes"), position, "via"];
        if (familyOf(to) !== hop?.family) flag(path, `routes ${to} via ${via}, an address of the other family.`);
        else if (plots.length > 0 && !plots.some((plot) => isOnLink(plot, hop))) {
          flag(path, `routes ${to} via ${via}, which is outside ${listed(plots.map(({ subnet }) => subnet.cidr))}.`);
        }
      });
    }),
};
