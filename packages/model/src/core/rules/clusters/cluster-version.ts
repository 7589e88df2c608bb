import { DISTRIBUTIONS, kubernetesSpan, minorRelease, RKE2_RELEASE, TALOS } from "../../resolve/cluster/releases.ts";
import type { Cluster } from "../../resolve/topology.ts";
import { safely, set, suggest } from "../support/fixes.ts";
import type { Finding, Rule } from "../support/rule.ts";
import { quoted } from "../support/words.ts";

function* talos({ key, kubernetes, running }: Cluster, version: string): Generator<Finding> {
  const path = ["clusters", key, "version"];
  const kubernetesPath = ["clusters", key, "kubernetes"];
  const minor = RKE2_RELEASE.test(version) ? null : minorRelease(version);
  const wanted = kubernetes === null ? null : minorRelease(kubernetes);
  if (minor === null)
    yield {
      path,
      message: `Cluster ${key} has the version ${quoted(version)}; Talos releases look like ${DISTRIBUTIONS.talos.versions.version}.`,
    };
  else if (minor < TALOS.oldest)
    yield { path, message: `Cluster ${key} has Talos ${version}; the export needs 1.${TALOS.oldest} or later.` };
  else if (kubernetes !== null && wanted === null) {
    yield {
      path: kubernetesPath,
      message: `Cluster ${key} has Kubernetes ${quoted(kubernetes)}; releases look like ${DISTRIBUTIONS.talos.versions.kubernetes}.`,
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

export const clusterVersion: Rule = {
  id: "cluster-version",
  severity: "error",
  explanation:
    "A cluster has no `version`, or one that is no release of its distribution; or its Talos cannot run its Kubernetes. Talos 1.8 runs 1.26 to 1.31, and each later release moves that span up by one. A Talos newer than 1.13 is a note.",
  *check({ topology }) {
    for (const cluster of topology.clusters) {
      const { key, type, version } = cluster;
      const path = ["clusters", key, "version"];
      const unless = [path, ["clusters", key, "type"]];
      if (version === null) {
        const known = cluster.running.version ?? DISTRIBUTIONS[type].versions.version;
        yield {
          path,
          message: `Cluster ${key} needs a version, such as ${known}, so that every machine installs the same.`,
          fixes: [suggest(`Use ${known}`, set(path, known))],
          unless,
        };
      } else if (type === "talos") yield* talos(cluster, version);
      else if (!RKE2_RELEASE.test(version)) {
        const meant = /^v?(\d+\.\d+\.\d+)$/.exec(version)?.[1];
        const fixes = meant ? [suggest(`Use v${meant}+rke2r1`, set(path, `v${meant}+rke2r1`))] : [];
        yield {
          path,
          message: `Cluster ${key} has the version ${quoted(version)}; RKE2 releases look like ${DISTRIBUTIONS.rke2.versions.version}.`,
          fixes,
          unless,
        };
      }
    }
  },
};
