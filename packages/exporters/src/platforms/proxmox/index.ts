import { hostOf, type PlatformExporter } from "../platform.ts";
import { CONTAINER, VM } from "./names.ts";
import { state } from "./state.ts";

/** Proxmox VE, through bpg/proxmox. */
export const proxmox: PlatformExporter = {
  load: () => import("./lower.ts"),
  state,
  machineTypes: [VM, CONTAINER],
  connection: (topology) => hostOf(topology.proxmox.endpoint),
  machineNumber: (machine) => machine.proxmox.vmid,
  review: (topology) => [["endpoints", "Proxmox VE", topology.proxmox.endpoint]],
};
