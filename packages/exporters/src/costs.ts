// `@topoform/exporters/costs`: what edits cost, for the review of a real plan. It loads none of the exporters.
export * from "./changes/change.ts";
export { describeDifference } from "./changes/differences.ts";
export { type Finding, matchingPattern } from "./changes/resource-costs.ts";
export { COSTS as TALOS_COSTS } from "./clusters/talos/costs.ts";
export { bootSettings, REBOOT } from "./clusters/talos/reboots.ts";
export { code } from "./markdown.ts";
export {
  isUnknown,
  memberOf,
  type PlannedResource,
  type PlanObject,
  type PlanValue,
  type Unknown,
} from "./plan/plan.ts";
export { unknownsIn } from "./plan/unknowns.ts";
export { costs as LIBVIRT_COSTS } from "./platforms/libvirt/costs.ts";
export { costs as OPENSTACK_COSTS } from "./platforms/openstack/costs.ts";
export { blocksOf } from "./platforms/planned.ts";
export { CONTAINER_EDITS } from "./platforms/proxmox/container-costs.ts";
export { costs as PROXMOX_COSTS } from "./platforms/proxmox/costs.ts";
export { diskCosts } from "./platforms/proxmox/disk-costs.ts";
export { atNextStart, whileStopped } from "./platforms/proxmox/restarts.ts";
