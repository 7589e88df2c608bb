import { suppliedImage } from "../../resolve/images.ts";
import { statedInterface } from "../../resolve/interfaces.ts";
import { isRouted, subnetViews } from "../../resolve/networks.ts";
import type { ImageSource, Machine, Network } from "../../resolve/topology.ts";
import type { Family } from "../../values.ts";
import type { Claim } from "./addressing.ts";
import type { RuleContext } from "./context.ts";

/** Whether the guest takes its addresses from first-boot data: by cloud-init, from its host, or as a cluster's image does. */
export function configuresItself({ cloudInit, sharesKernel, disks }: Machine): boolean {
  return cloudInit !== null || sharesKernel || Boolean(disks[0]?.image?.release);
}

/** The boot image that a machine's cluster would give it today, if any. */
export function clusterImage(context: RuleContext, machine: Machine): ImageSource | undefined {
  const cluster = machine.cluster && context.clusters.get(machine.cluster.key);
  if (!cluster) return undefined;
  const site = { name: context.topology.name, platform: context.platform };
  return suppliedImage(site, context.typeOf(cluster), cluster, context.specOf(machine).settings);
}

/** Whether a claim's address is counted up from a stated first one. */
export function isCountedUp(context: RuleContext, { owner, family, origin }: Claim): boolean {
  return (
    origin === "stated" &&
    owner.machine !== null &&
    !Array.isArray(statedInterface(context.specOf(owner.machine), owner.nic)[family])
  );
}

/** Whether `range-invalid` reports that a network lacks a CIDR, which is then the one cause of what follows. */
export function lacksCidr(context: RuleContext, network: Network, family: Family): boolean {
  const views = subnetViews(network).map(([, subnets]) => subnets);
  if (views.some((view) => view[family])) return false;
  const { gateway, static: range } = context.settingsOf(network)[family] ?? {};
  return (gateway ?? range) !== undefined || (isRouted(network) && !views.some(({ ipv4, ipv6 }) => ipv4 ?? ipv6));
}
