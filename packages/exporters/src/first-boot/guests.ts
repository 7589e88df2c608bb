import { type Machine, needsOwnAccount, type Topology } from "@topoform/model";
import { type ClusterParts, checkPrefix } from "../clusters/cluster.ts";
import { CLUSTER_EXPORTERS } from "../clusters/index.ts";
import { data, type Expr, lift, type RootBuilder, t, type Values } from "../program/index.ts";
import { withSettledAccounts } from "./accounts.ts";
import { firstBootSteps, identity } from "./cloud-config.ts";
import type { Guests, Site } from "./contract.ts";
import { mergeDocuments, unlessEmpty } from "./documents.ts";
import { networkConfig } from "./network-config.ts";
import { Placeholders } from "./placeholders.ts";

/** Joins cloud-init and the design's clusters into what a platform puts into its machines. */
export function createGuests(topology: Topology, root: RootBuilder, site: Site): Guests {
  const placeholders = new Placeholders(topology, root, site);
  const networks = new Map(topology.networks.map((network) => [network.key, network]));
  const clusters = new Map(topology.clusters.map((cluster) => [cluster.key, cluster]));
  const parts = new Map<string | null | undefined, ClusterParts | undefined>();
  for (const cluster of topology.clusters) {
    const members = topology.machines.filter((machine) => machine.cluster?.key === cluster.key);
    const founder = members.find(({ id }) => id === cluster.controlPlanes[0]);
    if (!founder) continue;
    const context = { cluster, members, founder, topology, root, site, placeholders };
    checkPrefix(context);
    parts.set(cluster.key, CLUSTER_EXPORTERS[cluster.type].lower(context));
  }
  const clusterOf = (machine: Machine) => (machine.cluster ? clusters.get(machine.cluster.key) : undefined);

  const { user, sshKeys: keys } = topology.access;
  const sshKeys = (): Expr =>
    keys.length > 0
      ? root.local("ssh_keys", keys, { comment: "The public keys that may log in to new machines." })
      : root.input("ssh_keys", t.list(t.string), "The public SSH keys that may log in to new machines.", {
          example: ["ssh-ed25519 AAAA... you@example.org"],
        });

  const password = (): Expr | null => (topology.access.hasPassword ? root.secret("password") : null);

  const written = new Map<Machine, Values>();
  const stepsOf = (machine: Machine): Values => {
    const { cloudInit, cluster } = machine;
    if (!cloudInit) return {};
    const steps =
      written.get(machine) ??
      mergeDocuments(
        firstBootSteps(machine, cloudInit, { root, site, placeholders }),
        parts.get(cluster?.key)?.cloudConfig?.(machine) ?? {},
      );
    written.set(machine, steps);
    return steps;
  };

  return {
    user,
    sshKeys,
    password,
    imageUrl: (source) => parts.get(source.cluster)?.imageUrl?.(source) ?? lift(source.url),
    cloudConfig(machine) {
      if (!machine.cloudInit) return null;
      const platformKey = keys.length === 0 && site.bringsKey?.(machine);
      const credentials = { keys: platformKey ? null : sshKeys(), password: password() };
      const document = mergeDocuments(identity(machine, user, credentials), stepsOf(machine));
      return data(withSettledAccounts(document, machine, user));
    },
    needsUserData: (machine) =>
      unlessEmpty(stepsOf(machine)) !== undefined || (machine.cloudInit !== null && needsOwnAccount(machine, user)),
    networkConfig(machine) {
      const read = machine.cloudInit !== null || parts.get(machine.cluster?.key)?.readsNetworkConfig;
      return read && !site.configuresNetwork ? networkConfig(machine, networks, site) : null;
    },

    nested: (machine) => Boolean(clusterOf(machine)?.addons.kubevirt),
    follow(outputsOf) {
      for (const cluster of parts.values()) cluster?.follow(outputsOf);
    },
  };
}
