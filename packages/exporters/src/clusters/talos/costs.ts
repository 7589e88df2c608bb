import { type ArgumentEdit, type Cost, type CostTable, costing } from "../../changes/change.ts";

/** The base configuration is sent only together with new patches, and then with the Kubernetes release that runs. */
function baseConfiguration({ resource: { before, after }, differs }: ArgumentEdit): Cost | null {
  if (differs(before.values.config_patches, after.values.config_patches)) return null;
  return { effect: "new-only", reason: "its base configuration changes, which the apply does not send" };
}

/** How the provider reaches a machine. */
const CONNECTION = costing(null, "client_configuration endpoint node timeouts");

export const COSTS = {
  // Without them nobody can ever configure the cluster's machines again.
  talos_machine_secrets: {
    noun: "cluster secrets",
    disks: ({ name }) => [`the keys of cluster ${name}`],
    edits: { talos_version: null },
  },
  talos_image_factory_schematic: { noun: "image schematic", attached: null, edits: { schematic: null } },
  talos_machine_bootstrap: { noun: "bootstrap", replaced: "replace", edits: CONNECTION },
  talos_cluster_kubeconfig: { noun: "kubeconfig", replaced: null, edits: CONNECTION },
  talos_machine_configuration_apply: {
    noun: "Talos configuration",
    replaced: null,
    edits: {
      ...CONNECTION,
      ...costing(null, "apply_mode on_destroy"),
      machine_configuration_input: baseConfiguration,
      config_patches: {
        effect: "live",
        reason: "Talos takes the new patches",
      },
    },
  },
} satisfies CostTable;
