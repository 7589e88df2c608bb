import type { ArgumentEdit, Cost, CostTable } from "../changes/change.ts";

/** The base configuration is sent only together with new patches. */
function baseConfiguration({ resource: { before, after }, differs }: ArgumentEdit): Cost {
  if (differs(before.values.config_patches, after.values.config_patches)) {
    return { effect: "live", reason: "the design's role and Kubernetes version go out with the new patches" };
  }
  return {
    effect: "new-only",
    reason: "the cluster's name and versions reach new machines only; the export's README gives the upgrade commands",
  };
}

/** What edits cost on the resources that follow a cluster's machines, on any platform. */
export const CLUSTER_COSTS: CostTable = {
  // Without them nobody can ever configure the cluster's machines again.
  talos_machine_secrets: {
    noun: "cluster secrets",
    disks: ({ name }) => [`the keys of cluster ${name}`],
    edits: { "": null },
  },
  talos_image_factory_schematic: { noun: "image schematic", attached: null, edits: { "": null } },
  talos_machine_bootstrap: { noun: "bootstrap", replaced: "replace", edits: { "": null } },
  talos_cluster_kubeconfig: { noun: "kubeconfig", replaced: null, edits: { "": null } },
  talos_machine_configuration_apply: {
    noun: "Talos configuration",
    replaced: null,
    edits: {
      "": null,
      machine_configuration_input: baseConfiguration,
      config_patches: {
        effect: "live",
        reason: "Talos applies the new configuration, and reboots only if a setting needs it",
      },
    },
  },
};
