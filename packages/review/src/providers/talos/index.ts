import { TALOS_COSTS as COSTS, type Cost, costing, memberOf, type PlannedResource } from "@topoform/exporters/costs";
import { byType, type Rules, settings, unfelt } from "../../rules.ts";
import { at } from "../../values.ts";

/** What a new configuration does, by `apply_mode`. */
function sending({ values }: PlannedResource): Cost & { reason: string } {
  const mode = values.apply_mode === "staged_if_needing_reboot" ? values.resolved_apply_mode : values.apply_mode;
  if (mode === "no_reboot")
    return { effect: "live", reason: "Talos takes a new configuration, or refuses one that needs a reboot" };
  if (mode === "staged") return { effect: "manual", reason: "Talos keeps a new configuration until you reboot it" };
  if (mode === "reboot") return { effect: "restart", reason: "Talos reboots with a new configuration" };
  return { effect: "restart", reason: "Talos takes a new configuration, and reboots if that needs it" };
}

/** The provider goes by the state, so `on_destroy` counts as it was last applied. */
const resets = ({ values }: PlannedResource): boolean => Boolean(memberOf(values.on_destroy ?? null, "reset"));

const CONNECTION = "apply_mode client_configuration endpoint node on_destroy timeouts";

const NODE: Rules = {
  noun: "Talos configuration",
  kind: "machine",
  namedBy: ["node"],
  computed: "machine_configuration_hash resolved_apply_mode",
  replaced: null,
  disks: (resource) => (resets(resource) ? ["@STATE", "@EPHEMERAL"] : []),
  alsoOnRemoval: (resource) =>
    resets(resource)
      ? [
          {
            effect: "data-loss",
            reason: "on_destroy resets the node, which wipes its system partitions and any etcd data",
          },
        ]
      : [],
  cluster: (values) => at(values, "client_configuration", "ca_certificate"),
};

/** siderolabs/talos. */
export const talos = byType({
  talos_machine_configuration_apply: {
    ...NODE,
    edits: {
      ...costing(null, CONNECTION),
      ...costing(
        ({ resource }) => sending(resource.after),
        "config_patches machine_configuration machine_configuration_input",
      ),
    },
  },
  talos_machine: {
    ...NODE,
    edits: {
      ...costing(null, `${CONNECTION} drain_on_upgrade reboot_mode`),
      image: { effect: "restart", reason: "Talos is upgraded, and reboots" },
      machine_configuration: ({ resource }) => sending(resource.after),
    },
  },
  talos_machine_secrets: {
    ...COSTS.talos_machine_secrets,
    kind: "cluster",
    computed: "client_configuration machine_secrets",
  },
  talos_machine_bootstrap: { ...COSTS.talos_machine_bootstrap, kind: "cluster" },
  talos_cluster_kubeconfig: unfelt("kubeconfig"),
  talos_image_factory_schematic: { ...settings("image schematic", "image"), replaced: "new-only" },
});
