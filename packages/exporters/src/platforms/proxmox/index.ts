import { hostOf, type PlatformExporter } from "../platform.ts";
import { CONTAINER, VM } from "./names.ts";
import { state } from "./state.ts";

/** Proxmox VE, through bpg/proxmox. */
export const proxmox: PlatformExporter = {
  load: () => import("./lower.ts"),
  state,
  machineTypes: [VM, CONTAINER],
  connection: (topology) => hostOf(topology.proxmox.endpoint),
  jumpHost({ hosts, proxmox: { endpoint } }, { address, name }, { mode }) {
    if (mode !== "nat" && mode !== "isolated") return null;
    const own = address?.includes(":") ? `[${address}]` : address;
    return `root@${(hosts.length === 1 ? hostOf(endpoint) : null) ?? own ?? name}`;
  },
  machineNumber: (machine) => machine.proxmox.vmid,
  unmanaged: ({ iso, drivers, secureBoot, tpm, interfaces }) => ({
    CD: [iso, drivers].map((disc) => disc?.revision),
    "secure boot or TPM": [secureBoot, tpm],
    "boot order": interfaces.flatMap(({ boot }, place) => (boot ? place : [])),
  }),
  review: (topology) => [["endpoints", "Proxmox VE", topology.proxmox.endpoint]],
};
