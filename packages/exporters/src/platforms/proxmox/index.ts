import { hostOf, type PlatformExporter } from "../platform.ts";
import { state } from "./state.ts";

/** Proxmox VE, through bpg/proxmox. */
export const proxmox: PlatformExporter = {
  load: () => import("./lower.ts"),
  state,
  connection: (topology) => hostOf(topology.proxmox.endpoint),
  machineNumber: (machine) => machine.proxmox.vmid,
  review: (topology) => [["endpoints", "Proxmox VE", topology.proxmox.endpoint]],
};
