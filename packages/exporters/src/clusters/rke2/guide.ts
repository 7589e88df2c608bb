import { code, fence, plain } from "../../markdown.ts";
import type { Tool } from "../../program/index.ts";
import { type ClusterContext, membersOf, prefixOf, tokenInput } from "../cluster.ts";

/** The README's section on one RKE2 cluster. */
export function rke2Guide(context: ClusterContext, tool: Tool): string {
  const { cluster, topology } = context;
  const prefix = prefixOf(cluster);
  const user = /^[\w.-]+$/.test(topology.access.user ?? "") ? topology.access.user : "USER";
  const rebuilt = cluster.vip
    ? "If it is rebuilt while the virtual IP answers, it joins the others."
    : "If it is rebuilt it founds a new, empty cluster, so restore it from an etcd snapshot, or give the cluster a `vip` first.";
  return [
    `Set ${code(tool.input(tokenInput(cluster)))} to a long random password (\`openssl rand -hex 32\`) and keep it: it ` +
      "grants administrator access and decrypts backups. Workers get only a token derived from it.",
    "The apply ends when the machines start. They then download RKE2 and join, which takes some minutes. Fetch the kubeconfig with:",
    fence(
      "sh",
      `server=$(${tool.output(`${prefix}_first_server`)})`,
      `api=$(${tool.output(`${prefix}_api`)})`,
      `ssh "${user}@$server" sudo cat /etc/rancher/rke2/rke2.yaml |`,
      '  sed "s|server: .*|server: $api|" >kubeconfig',
    ),
    "A new `version` in the design reaches new machines only. To upgrade, run this on each server in turn, then on each " +
      "worker with `agent` for `server`:",
    fence(
      "sh",
      "curl -fsSL https://get.rke2.io | sudo INSTALL_RKE2_TYPE=server INSTALL_RKE2_VERSION=NEW_VERSION sh -",
      "sudo systemctl restart rke2-server",
    ),
    `${plain(membersOf(context).founder.name)} founds the cluster. ${rebuilt} Before you rebuild any member, run \`kubectl delete node NAME\`.`,
  ].join("\n\n");
}
