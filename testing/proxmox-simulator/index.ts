// A Proxmox VE cluster in memory. It follows Proxmox's source, never an export: each refusal names where it is from.
export { call } from "./api.ts";
export { Cluster, type Guest } from "./cluster.ts";
export { isMount, parseMount } from "./container-config.ts";
export { drivesOf, isCloudInit } from "./drives.ts";
export { isFiltered } from "./firewall.ts";
export { lacksApiSchema, lacksProxmoxLab, startProxmoxLab } from "./lab.ts";
