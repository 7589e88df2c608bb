import { type Rule, set, suggest } from "../support/index.ts";

export const clusterVersion: Rule = {
  id: "cluster-version",
  severity: "error",
  explanation: "A cluster has no `version`, or one that is no release of its distribution.",
  *check(context) {
    for (const cluster of context.topology.clusters.filter(({ version }) => version === null)) {
      const path = ["clusters", cluster.key, "version"];
      const known = cluster.running.version ?? context.typeOf(cluster).versions.version;
      yield {
        path,
        message: `Cluster ${cluster.key} needs a version, such as ${known}, so that every machine installs the same.`,
        fixes: [suggest(`Use ${known}`, set(path, known))],
        unless: [path, ["clusters", cluster.key, "type"]],
      };
    }
  },
};
