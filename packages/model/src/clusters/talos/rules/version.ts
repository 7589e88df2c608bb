import { isPlainVersion, minorRelease } from "../../../core/resolve/cluster/releases.ts";
import type { Cluster } from "../../../core/resolve/topology.ts";
import { type Finding, quoted, type RuleExtension, safely, set, suggest } from "../../../core/rules/support/index.ts";
import { kubernetesSpan, TALOS, VERSIONS } from "../releases.ts";

function* faults({ key, kubernetes, running }: Cluster, version: string): Generator<Finding> {
  const path = ["clusters", key, "version"];
  const kubernetesPath = ["clusters", key, "kubernetes"];
  const minor = isPlainVersion(version) ? minorRelease(version) : null;
  const wanted = kubernetes === null ? null : minorRelease(kubernetes);
  if (minor === null)
    yield {
      path,
      message: `Cluster ${key} has the version ${quoted(version)}; Talos releases look like ${VERSIONS.version}.`,
    };
  else if (minor < TALOS.oldest)
    yield { path, message: `Cluster ${key} has Talos ${version}; the export needs 1.${TALOS.oldest} or later.` };
  else if (kubernetes !== null && wanted === null) {
    yield {
      path: kubernetesPath,
      message: `Cluster ${key} has Kubernetes ${quoted(kubernetes)}; releases look like ${VERSIONS.kubernetes}.`,
    };
  } else if (minor > TALOS.newest) {
    yield {
      path,
      severity: "note",
      message: `Talos ${version} is newer than 1.${TALOS.newest}, the last that Topoform knows, so the Kubernetes version of cluster ${key} is not checked.`,
    };
  } else {
    const [oldest, newest] = kubernetesSpan(minor);
    if (wanted === null) {
      const message = `Cluster ${key} names no Kubernetes version, so it gets ${running.kubernetes} and stays on that.`;
      yield {
        path: kubernetesPath,
        severity: "note",
        message,
        fixes: [safely(`Pin ${running.kubernetes}`, set(kubernetesPath, running.kubernetes))],
        unless: [kubernetesPath],
      };
    } else if (wanted < oldest || wanted > newest) {
      const runs = minorRelease(running.kubernetes) ?? wanted;
      const nearest =
        runs >= oldest && runs <= newest ? running.kubernetes : `v1.${wanted < oldest ? oldest : newest}.0`;
      const message = `Talos ${version} runs Kubernetes 1.${oldest} to 1.${newest}, but cluster ${key} asks for ${kubernetes}.`;
      yield {
        path: kubernetesPath,
        message,
        fixes: [suggest(`Use Kubernetes ${nearest}`, set(kubernetesPath, nearest))],
      };
    }
  }
}

export const version: RuleExtension = {
  extends: "cluster-version",
  explanation:
    "Talos must be able to run its Kubernetes: 1.8 runs 1.26 to 1.31, and each later release moves that span up by one. A Talos newer than 1.13 is a note.",
  check: ({ topology }) =>
    topology.clusters.flatMap((each) =>
      each.type === "talos" && each.version !== null ? [...faults(each, each.version)] : [],
    ),
};
