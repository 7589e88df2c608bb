import type { SubnetDesign } from "../../design/design.ts";
import { freeSubnet } from "../../net/free-subnet.ts";
import { type Cidr, parseCidr } from "../../net/range.ts";
import type { Fix } from "../../problem.ts";
import { vipHolders } from "../../resolve/addresses/vips.ts";
import { merge, own } from "../../resolve/maps.ts";
import { isManaged } from "../../resolve/networks.ts";
import type { Network } from "../../resolve/topology.ts";
import { FAMILIES, type Family } from "../../values.ts";
import type { SubnetView } from "./addressing.ts";
import type { RuleContext } from "./context.ts";
import { set, suggest } from "./fixes.ts";

/** A subnet as the design states it, with a host's override merged in. */
export interface StatedSubnet {
  host: string | null;
  family: Family;
  stated: SubnetDesign;
  cidr: Cidr | null;
}

/** A network's own subnets, then those of each host that overrides them. */
export function statedSubnets(context: RuleContext, network: Network): StatedSubnet[] {
  const settings = context.settingsOf(network);
  const found: StatedSubnet[] = [];
  for (const family of FAMILIES) {
    const add = (host: string | null, stated: SubnetDesign | undefined): void => {
      const cidr = parseCidr(stated?.cidr ?? "");
      if (stated) found.push({ host, family, stated, cidr: cidr?.family === family ? cidr : null });
    };
    add(null, settings[family]);
    for (const host of Object.keys(network.perHost)) {
      const override = own(settings.per_host, host)?.[family];
      add(host, override && merge(settings[family], override));
    }
  }
  return found;
}

/** Whether the design states no address that would be left behind if a subnet moved. */
export function canMove(context: RuleContext, { network, family }: SubnetView): boolean {
  const { cidr: _, description: __, dhcp, reserved = [], ...fixed } = context.settingsOf(network)[family] ?? {};
  if (!isManaged(network) || typeof dhcp === "string" || reserved.length + Object.keys(fixed).length > 0) return false;
  if (network.routes.length + Object.keys(network.perHost).length > 0) return false;
  if (vipHolders(context.topology).some(({ item }) => item.network === network.key && item.vipOrigin === "stated"))
    return false;
  return !context.attachedTo(network.key).some(({ nic }) => nic[family].origin === "stated");
}

/** A fix that moves a subnet to free private space, where its machines keep their offsets. None, if it cannot move. */
export function moveSubnet(
  context: RuleContext,
  view: SubnetView,
  taken: string[],
  prefix = view.parsed.cidr.prefix,
): Fix[] {
  const cidr = context.maySearch() && canMove(context, view) && freeSubnet(taken, { family: view.family, prefix });
  return cidr
    ? [suggest(`Move ${view.network.key} to ${cidr}`, set(["networks", view.network.key, view.family, "cidr"], cidr))]
    : [];
}
