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
  unmanaged: ({ iso, drivers, secureBoot, tpm, interfaces }) => ({
    CD: [iso, drivers].map((disc) => disc?.revision),
    "secure boot or TPM": [secureBoot, tpm],
    "boot order": interfaces.flatMap(({ boot }, place) => (boot ? place : [])),
  }),
  review: (topology) => [["endpoints", "Proxmox VE", topology.proxmox.endpoint]],
};
