import type { Cluster } from "../../resolve/topology.ts";
import { safely, set, suggest } from "../support/fixes.ts";
import type { Finding, Rule } from "../support/rule.ts";
import { quoted } from "../support/words.ts";

/** The Talos 1.x releases that the export knows. Each runs six Kubernetes minors, up to its own plus 23. */
const TALOS = { oldest: 8, newest: 13, kubernetesAhead: 23, kubernetesSpan: 6 };

function minorOf(version: string): number | null {
  const match = /^v?(\d+)\.(\d+)(?:\.\d+)?(?:-[\w.]+)?$/i.exec(version);
  // A later major release counts as a very high minor.
  return match && (Number(match[1]) - 1) * 1000 + Number(match[2]);
}

function* talos({ key, kubernetes }: Cluster, version: string): Generator<Finding> {
  const path = ["clusters", key, "version"];
  const kubernetesPath = ["clusters", key, "kubernetes"];
  const minor = minorOf(version);
  const wanted = kubernetes === null ? null : minorOf(kubernetes);
  if (minor === null)
    yield { path, message: `Cluster ${key} has the version ${quoted(version)}; Talos releases look like 1.12.4.` };
  else if (minor < TALOS.oldest)
    yield { path, message: `Cluster ${key} has Talos ${version}; the export needs 1.${TALOS.oldest} or later.` };
  else if (kubernetes !== null && wanted === null) {
    yield {
      path: kubernetesPath,
      message: `Cluster ${key} has Kubernetes ${quoted(kubernetes)}; releases look like v1.35.0.`,
    };
  } else if (minor > TALOS.newest) {
    yield {
      path,
      severity: "note",
      message: `Talos ${version} is newer than 1.${TALOS.newest}, the last that Topoform knows, so the Kubernetes version of cluster ${key} is not checked.`,
    };
  } else {
    const newest = minor + TALOS.kubernetesAhead;
    const oldest = newest - TALOS.kubernetesSpan + 1;
    if (wanted === null) {
      const message = `Cluster ${key} names no Kubernetes version, so it gets 1.${newest}.0, and another whenever its Talos version changes.`;
      yield {
        path: kubernetesPath,
        severity: "note",
        message,
        fixes: [safely(`Pin v1.${newest}.0`, set(kubernetesPath, `v1.${newest}.0`))],
        unless: [kubernetesPath],
      };
    } else if (wanted < oldest || wanted > newest) {
      const nearest = `v1.${wanted < oldest ? oldest : newest}.0`;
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
        const known = type === "talos" ? "1.12.4" : "v1.30.9+rke2r1";
        yield {
          path,
          message: `Cluster ${key} needs a version, such as ${known}, so that every machine installs the same.`,
          fixes: [suggest(`Use ${known}`, set(path, known))],
          unless,
        };
      } else if (type === "talos") yield* talos(cluster, version);
      else if (!/^v?\d+\.\d+\.\d+(-rc\d+)?[+-]rke2r\d+$/.test(version)) {
        const meant = /^v?(\d+\.\d+\.\d+)$/.exec(version)?.[1];
        const fixes = meant ? [suggest(`Use v${meant}+rke2r1`, set(path, `v${meant}+rke2r1`))] : [];
        yield {
          path,
          message: `Cluster ${key} has the version ${quoted(version)}; RKE2 releases look like v1.30.9+rke2r1.`,
          fixes,
          unless,
        };
      }
    }
  },
};
