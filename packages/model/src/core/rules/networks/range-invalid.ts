import { FAMILY_NAMES } from "../../net/address.ts";
import { freeSubnet } from "../../net/free-subnet.ts";
import { contains, formatCidr, formatRange, intersect, overlaps, parseRange, usableRange } from "../../net/range.ts";
import { isManaged, isRouted, rangesInUse } from "../../resolve/networks.ts";
import type { Network } from "../../resolve/topology.ts";
import type { Family } from "../../values.ts";
import type { Details, Flag, Rule, RuleContext } from "../support/index.ts";
import { eachNetwork, remove, set, suggest } from "../support/index.ts";
import { type StatedSubnet, statedSubnets } from "../support/stated-subnets.ts";

const RANGE_KEYS = ["dhcp", "static", "reserved"] as const;

function checkRanges(
  context: RuleContext,
  network: Network,
  { host, family, stated, cidr }: StatedSubnet,
  flag: Flag,
): void {
  for (const key of RANGE_KEYS) {
    const written = stated[key];
    if (!written) continue;
    (Array.isArray(written) ? written : [written]).forEach((text, position) => {
      const range = typeof text === "string" ? parseRange(text) : null;
      if (!range || !cidr) return;
      // Reserving an address that nobody could take anyway does no harm.
      const isUseful = key === "reserved" || overlaps(range, usableRange(cidr));
      if (range.start <= range.end && contains(cidr, range) && isUseful) return;
      const path = [...context.subnetPath(network, host, family, key), ...(key === "reserved" ? [position] : [])];
      const turned = { ...range, start: range.end, end: range.start };
      const removal = suggest("Remove the range", remove(path));
      if (range.start > range.end) {
        const fix = contains(cidr, turned)
          ? suggest(`Use ${formatRange(turned)}`, set(path, formatRange(turned)))
          : removal;
        flag(path, `has the ${key} range ${text}, which ends before it starts.`, { fixes: [fix] });
        return;
      }
      const inside = intersect(range, usableRange(cidr));
      const fix = inside ? suggest(`Use ${formatRange(inside)}`, set(path, formatRange(inside))) : removal;
      flag(path, `has the ${key} range ${text}, which is not within the usable addresses of ${formatCidr(cidr)}.`, {
        fixes: [fix],
      });
    });
  }
}

export const rangeInvalid: Rule = {
  id: "range-invalid",
  severity: "error",
  explanation:
    "A `dhcp`, `static` or `reserved` range is reversed or outside its network; or a subnet has settings but no `cidr`; or a `nat` or `routed` network has no CIDR at all.",
  check: (context) =>
    eachNetwork(context, (network, flag) => {
      const subnets = statedSubnets(context, network);
      for (const subnet of subnets) checkRanges(context, network, subnet, flag);

      const absent = (family: Family, host: string | null): Details => {
        const cidr = context.maySearch() && freeSubnet(rangesInUse(context.topology), { family });
        const isBare = !subnets.some(({ stated }) => Object.values(stated).some((value) => typeof value !== "boolean"));
        const isFree = !context.attachedTo(network.key).some(({ nic }) => nic[family].origin === "stated");
        const fixes =
          cidr && isBare && isFree && host === null
            ? [suggest(`Use ${cidr}`, set(["networks", network.key, family, "cidr"], cidr))]
            : [];
        return { fixes, unless: context.networkPlaces(network, "ipv4", "ipv6", "per_host") };
      };
      if (isRouted(network) && !subnets.some(({ cidr }) => cidr)) {
        flag(["networks", network.key, "ipv4"], `has mode ${network.mode}, which needs a CIDR.`, absent("ipv4", null));
        return;
      }
      for (const { host, family, stated, cidr } of subnets) {
        // A network may leave the CIDR to each host, and state only what they have in common.
        if (cidr || (host === null && subnets.some((other) => other.family === family && other.cidr))) continue;
        // `dhcp: true` among the defaults is for whichever networks have a subnet.
        const mayServe = isManaged(network) && context.subnetPath(network, host, family, "dhcp")[0] !== "defaults";
        const key = (["gateway", "static", "reserved", "host_address", "dhcp"] as const).find((name) =>
          name === "dhcp" && !mayServe ? typeof stated.dhcp === "string" : stated[name],
        );
        if (key)
          flag(
            context.subnetPath(network, host, family, key),
            `has an ${FAMILY_NAMES[family]} ${key} but no cidr.`,
            absent(family, host),
          );
      }
    }),
};
