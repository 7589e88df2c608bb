import { TALOS_COSTS as COSTS, costing, memberOf, type PlannedResource } from "@topoform/exporters/costs";
import { byType, type Provider, type Rules, settings, unfelt } from "../../rules.ts";
import { at } from "../../values.ts";

/** The provider goes by the state, so `on_destroy` counts as it was last applied. */
const resets = ({ values }: PlannedResource): boolean => Boolean(memberOf(values.on_destroy ?? null, "reset"));

const NODE: Rules = {
  noun: "Talos configuration",
  kind: "machine",
  partOf: ["machine"],
  namedBy: ["node"],
  member: (values) => ({ address: at(values, "node"), cluster: at(values, "client_configuration", "ca_certificate") }),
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
  attached: (_, added) =>
    added
      ? { effect: "restart", reason: "it is sent a Talos configuration, and reboots if that needs it" }
      : { effect: "live", reason: "it keeps its Talos configuration, which is no longer managed" },
  edits: {
    ...costing(
      null,
      `apply_mode client_configuration config_patches drain_on_upgrade endpoint machine_configuration
      machine_configuration_input node on_destroy reboot_mode timeouts`,
    ),
    image: { effect: "restart", reason: "Talos is upgraded, and reboots" },
  },
};

const TYPES: Record<string, Rules> = {
  talos_machine_configuration_apply: NODE,
  talos_machine: NODE,
  talos_machine_secrets: {
    ...COSTS.talos_machine_secrets,
    kind: "cluster",
    computed: "client_configuration machine_secrets",
  },
  talos_machine_bootstrap: { ...COSTS.talos_machine_bootstrap, kind: "cluster" },
  talos_cluster_kubeconfig: { ...unfelt("kubeconfig"), computed: "kubeconfig_raw kubernetes_client_configuration" },
  talos_image_factory_schematic: { ...settings("image schematic", "image"), replaced: "new-only" },
};

/** siderolabs/talos. A configuration is sensitive, so it is judged apart from the table, in words that hold none of it. */
export const talos: Provider = async (plan) => {
  const sent = plan.resources.filter(
    ({ type, action }) => TYPES[type] === NODE && ["update", "replace"].includes(action),
  );
  // Only these need a YAML parser, which is slow to load.
  const findings = sent.length > 0 ? (await import("./sending.ts")).sendingFindings(sent) : [];
  return { rulesOf: byType(TYPES), knockOn: () => findings };
};
