export { userDataText } from "./cloud-config.ts";
export type { Guests, MachineOutputs, Site } from "./contract.ts";
export { mountCommand } from "./mounts.ts";
export { sharedAddresses } from "./shared-addresses.ts";
