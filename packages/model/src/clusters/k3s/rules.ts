import type { Cluster, Machine } from "../../core/resolve/topology.ts";
import { type OverrideFault, overrideFindings, overridePath } from "../../core/rules/support/cluster-settings.ts";
import type { RuleContext, RuleExtension } from "../../core/rules/support/index.ts";
import { CONFIG_FILE } from "../rancher/config.ts";
import { isAgentFlag, isServerFlag } from "./flags.ts";

/** The keys of the agents' own `config` that pass a test. Of the cluster's, they get only what they take. */
function agentFaults(
  context: RuleContext,
  cluster: Cluster,
  test: (key: string) => boolean,
  says: string,
): OverrideFault[] {
  return context.machinesOf(cluster.workers).flatMap((machine) =>
    Object.keys(machine.cluster?.config ?? {})
      .filter(test)
      .map((key) => ({ machine, path: context.pathOf(machine, "config", key), says })),
  );
}

function* serverFaults(context: RuleContext, cluster: Cluster, machine: Machine): Generator<OverrideFault> {
  const stated = (key: string) => CONFIG_FILE.statedAt(cluster, machine.cluster, key).at(-1);
  const hasOthers = cluster.controlPlanes.length > 1 && machine.id === cluster.controlPlanes[0];
  const hasManifests = Boolean(cluster.vip ?? cluster.addons.calico ?? cluster.addons.kubevirt);
  const needs = [
    hasOthers &&
      !stated("datastore-endpoint") && {
        key: "cluster-init",
        value: "true",
        says: "turned etcd off, and no other server can join one that runs on SQLite",
      },
    { key: "https-listen-port", value: "6443", says: "another port than 6443, where members look for the API" },
    hasManifests && {
      key: "data-dir",
      value: "/var/lib/rancher/k3s",
      says: "another folder than /var/lib/rancher/k3s, which gets the manifests of the virtual IP and the add-ons",
    },
  ];
  for (const { key, value, says } of needs.filter((need) => need !== false)) {
    const override = stated(key);
    if (override && `${override.value}` !== value)
      yield { machine, path: overridePath(context, cluster, machine, override), says };
  }
}

export const configRule: RuleExtension = {
  extends: "cluster-override",
  explanation:
    "On k3s also: a worker's own `config` has a key that agents lack (a warning, if a later release may have it), or servers are told to leave etcd, port 6443 or the folder that gets their manifests.",
  *check(context) {
    for (const cluster of context.topology.clusters.filter(({ type }) => type === "k3s")) {
      yield* overrideFindings(cluster, [
        ...context.machinesOf(cluster.controlPlanes).flatMap((machine) => [...serverFaults(context, cluster, machine)]),
        ...agentFaults(
          context,
          cluster,
          isServerFlag,
          "a setting for servers, on which an agent exits. State it on the cluster",
        ),
      ]);
      const isUnknown = (key: string): boolean => !isAgentFlag(key) && !isServerFlag(key);
      const unknown = agentFaults(context, cluster, isUnknown, "a setting that agents of k3s 1.35 lack, and exit on");
      for (const finding of overrideFindings(cluster, unknown)) yield { ...finding, severity: "warning" };
    }
  },
};
