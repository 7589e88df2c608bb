import { statedInterface } from "../../resolve/interfaces.ts";
import { isRouted, subnetViews } from "../../resolve/networks.ts";
import type { Machine, Network } from "../../resolve/topology.ts";
import type { Family } from "../../values.ts";
import type { Claim } from "./addressing.ts";
import type { Scene } from "./scene.ts";

/** Whether the guest takes its addresses from first-boot data: through cloud-init, or as Talos does. */
export function configuresItself({ cloudInit, disks }: Machine): boolean {
  return cloudInit !== null || Boolean(disks[0]?.image?.talos);
}

/** Whether a claim's address is counted up from a stated first one. */
export function isCountedUp(scene: Scene, { owner, family, origin }: Claim): boolean {
  return (
    origin === "stated" &&
    owner.machine !== null &&
    !Array.isArray(statedInterface(scene.specOf(owner.machine), owner.nic)[family])
  );
}

/** Whether `range-invalid` reports that a network lacks a CIDR, which is then the one cause of what follows. */
export function lacksCidr(scene: Scene, network: Network, family: Family): boolean {
  const views = subnetViews(network).map(([, subnets]) => subnets);
  if (views.some((view) => view[family])) return false;
  const { gateway, static: range } = scene.settingsOf(network)[family] ?? {};
  return (gateway ?? range) !== undefined || (isRouted(network) && !views.some(({ ipv4, ipv6 }) => ipv4 ?? ipv6));
}
