import { code, fence, plain } from "../../markdown.ts";
import type { Tool } from "../../program/index.ts";
import { type ClusterContext, prefixOf, tagOf, tokenInput } from "../cluster.ts";
import { describeUpgrade, RECORD_UPGRADE } from "../upgrades.ts";

function upgradeSteps({ cluster, topology }: ClusterContext): string[] {
  const upgrade = describeUpgrade(cluster);
  if (!upgrade)
    return ["To upgrade, change `version` in the design and export again. This section then gives the commands."];
  const commands = (role: string, ids: string[]): string[] => {
    const names = topology.machines.filter(({ id }) => ids.includes(id)).map(({ name }) => plain(name));
    const install = `curl -fsSL https://get.rke2.io | sudo INSTALL_RKE2_TYPE=${role} INSTALL_RKE2_VERSION=${tagOf(cluster.version ?? "")} sh -`;
    return names.length > 0
      ? [`On ${names.join(", then ")}:`, fence("sh", install, `sudo systemctl restart rke2-${role}`)]
      : [];
  };
  return [
    `The design asks for an upgrade ${upgrade}, which no apply makes. Take one machine at a time, and wait until ` +
      "`kubectl get nodes` shows it Ready at the new version.",
    ...commands("server", cluster.controlPlanes),
    ...commands("agent", cluster.workers),
    RECORD_UPGRADE,
  ];
}

/** The README's section on one RKE2 cluster. */
export function rke2Guide(context: ClusterContext, tool: Tool): string {
  const { cluster, topology } = context;
  const prefix = prefixOf(cluster);
  const user = /^[\w.-]+$/.test(topology.access.user ?? "") ? topology.access.user : "USER";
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
    ...upgradeSteps(context),
    "Before you rebuild a member, run `kubectl delete node NAME`. It cannot join again until you do.",
  ].join("\n\n");
}
