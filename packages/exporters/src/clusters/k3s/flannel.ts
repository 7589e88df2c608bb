import type { Machine } from "@topoform/model";
import type { Values } from "../../program/index.ts";
import { addressColumns, type ClusterContext, familiesOf } from "../cluster.ts";
import type { FirstBoot } from "../rancher/distribution.ts";

const PREPARE_FLANNEL = `#!/bin/sh
# Usage: prepare-flannel NODE_ADDRESS
set -eu
address=$1
settings=/etc/rancher/k3s/config.yaml.d

interface=$(ip -o address show to "$address" | awk '{ print $2; exit }')
mkdir -p "$settings"
printf 'flannel-iface: "%s"\\n' "$interface" >"$settings/40-flannel.yaml"
`;

/** Flannel is part of k3s, and so is a network policy controller that another plug-in's would clash with. */
export function pluginSettings({ cluster }: ClusterContext): Values {
  if (cluster.plugin !== "flannel") return { "flannel-backend": "none", "disable-network-policy": true };
  // Nothing outside routes the pod range, and Flannel masquerades only IPv4 by itself.
  return familiesOf(cluster).includes("ipv6") ? { "flannel-ipv6-masq": true } : {};
}

/** Flannel takes the default route's interface unless it is told a name, which only the machine knows. */
export function chooseInterface(context: FirstBoot, machine: Machine): Values {
  const { cluster, script } = context;
  if (cluster.plugin !== "flannel" || "flannel-iface" in { ...cluster.config, ...machine.cluster?.config }) return {};
  const comment = "Puts Flannel on the interface that has the node's address.";
  return script("prepare-flannel", PREPARE_FLANNEL, comment, [addressColumns(context, machine)[0] ?? ""]);
}
