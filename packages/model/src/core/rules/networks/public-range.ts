import { contains, parseCidr } from "../../net/range.ts";
import { rangesInUse } from "../../resolve/networks.ts";
import { byPlace, type Rule } from "../support/index.ts";
import { moveSubnet } from "../support/stated-subnets.ts";

/** Private, shared, link-local, benchmarking and documentation space: none of it hides a host on the internet. */
const NOBODYS = [
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "100.64.0.0/10",
  "169.254.0.0/16",
  "198.18.0.0/15",
  "192.0.2.0/24",
  "198.51.100.0/24",
  "203.0.113.0/24",
  "240.0.0.0/4",
  "fc00::/7",
  "fe80::/10",
  "2001:db8::/32",
  "3fff::/20",
].flatMap((text) => parseCidr(text) ?? []);

export const publicRange: Rule = {
  id: "public-range",
  severity: "warning",
  explanation:
    "A `nat` or `isolated` network uses public address space, so its machines cannot reach the real owners of those addresses. 172.32.0.0/16 and 192.169.0.0/16 are the usual slips.",
  *check(context) {
    const borrowed = context.addressing.views.filter(
      ({ network, parsed }) =>
        (network.mode === "nat" || network.mode === "isolated") &&
        !NOBODYS.some((space) => contains(space, parsed.cidr)),
    );
    for (const [path, [view]] of byPlace(borrowed, ({ network, host, family }) =>
      context.subnetPath(network, host, family, "cidr"),
    )) {
      yield {
        path,
        message: `Network ${view.network.key} uses ${view.parsed.subnet.cidr}, which is not private address space.`,
        fixes: moveSubnet(context, view, rangesInUse(context.topology)),
        unless: context.networkPlaces(view.network, "mode"),
      };
    }
  },
};
