import type { PlatformExporter } from "../platform.ts";
import { state } from "./state.ts";
import { unmanaged } from "./unmanaged.ts";

/** OpenStack, through its own provider. */
export const openstack: PlatformExporter = {
  load: () => import("./lower.ts"),
  state,
  machineTypes: ["openstack_compute_instance_v2"],
  connection: ({ openstack: { cloud, region } }) => [cloud, region].filter(Boolean).join(" "),
  sizeName: (machine) => machine.openstack.flavor,
  unmanaged,
  hasUnnamedPool: true,
};
