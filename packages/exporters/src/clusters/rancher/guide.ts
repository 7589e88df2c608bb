import { code, fence, plain } from "../../markdown.ts";
import type { Tool } from "../../program/index.ts";
import { type ClusterContext, prefixOf, tagOf } from "../cluster.ts";
import { describeUpgrade, RECORD_UPGRADE } from "../upgrades.ts";
import { type Distribution, type Role, tokenInput } from "./distribution.ts";

function upgradeSteps(distribution: Distribution, { cluster, topology }: ClusterContext): string[] {
  const upgrade = describeUpgrade(cluster);
  if (!upgrade)
    return ["To upgrade, change `version` in the design and export again. This section then gives the commands."];
  const commands = (role: Role, ids: string[]): string[] => {
    const names = topology.machines.filter(({ id }) => ids.includes(id)).map(({ name }) => plain(name));
    const steps = fence("sh", ...distribution.upgrade(role, tagOf(cluster.version ?? "")));
    return names.length > 0 ? [`On ${names.join(", then ")}:`, steps] : [];
  };
  return [
    `The design asks for an upgrade ${upgrade}, which no apply makes. Take one machine at a time, and wait until ` +
      "`kubectl get nodes` shows it Ready at the new version.",
    ...commands("server", cluster.controlPlanes),
    ...commands("agent", cluster.workers),
    RECORD_UPGRADE,
  ];
}

/** The README's section on one cluster. */
export function guide(distribution: Distribution, context: ClusterContext, tool: Tool): string {
  const { cluster, topology } = context;
  const { name, title } = distribution;
  const prefix = prefixOf(cluster);
  const user = /^[\w.-]+$/.test(topology.access.user ?? "") ? topology.access.user : "USER";
  return [
    `Set ${code(tool.input(tokenInput(cluster)))} to a long random password (\`openssl rand -hex 32\`) and keep it: it ` +
      "grants administrator access and decrypts backups. Workers get only a token derived from it.",
    `The apply ends when the machines start. They then download ${title} and join, which takes some minutes. Fetch the kubeconfig with:`,
    fence(
      "sh",
      `server=$(${tool.output(`${prefix}_first_server`)})`,
      `api=$(${tool.output(`${prefix}_api`)})`,
      `ssh "${user}@$server" sudo cat /etc/rancher/${name}/${name}.yaml |`,
      '  sed "s|server: .*|server: $api|" >kubeconfig',
    ),
    ...upgradeSteps(distribution, context),
    "Before you rebuild a member, run `kubectl delete node NAME`. It cannot join again until you do.",
  ].join("\n\n");
}
