import type { CostTable } from "../changes/change.ts";

/** What edits cost on the resources that follow a cluster's machines, on any platform. */
export const CLUSTER_COSTS: CostTable = {
  talos_machine_secrets: { noun: "cluster secrets", edits: { "": null } },
  talos_image_factory_schematic: { noun: "image schematic", attached: null, edits: { "": null } },
  talos_machine_bootstrap: { noun: "bootstrap", replaced: "replace", edits: { "": null } },
  talos_cluster_kubeconfig: { noun: "kubeconfig", replaced: null, edits: { "": null } },
  talos_machine_configuration_apply: {
    noun: "Talos configuration",
    replaced: null,
    edits: {
      "": null,
      machine_configuration_input: {
        effect: "new-only",
        reason: "the cluster's versions reach new machines only; the export's README gives the upgrade commands",
      },
      config_patches: {
        effect: "live",
        reason: "Talos applies the new configuration, and reboots only if a setting needs it",
      },
    },
  },
};
