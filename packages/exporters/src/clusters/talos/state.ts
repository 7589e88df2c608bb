import type { StateTable } from "../../state/fields.ts";

/** What is read of the Talos provider's resources in a state: nearly all that they hold is secret. */
export const STATE: StateTable = {
  talos_machine_secrets: { kind: "cluster" },
  talos_machine_bootstrap: { kind: "cluster" },
  talos_cluster_kubeconfig: { kind: "cluster" },
  talos_image_factory_schematic: { kind: "image", computed: "id" },
  talos_machine_configuration_apply: { texts: "config_patches" },
};
