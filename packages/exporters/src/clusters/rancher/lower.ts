import type { Machine } from "@topoform/model";
import { mergeDocuments } from "../../first-boot/documents.ts";
import { plain } from "../../markdown.ts";
import { data, fn, t, text, type Values } from "../../program/index.ts";
import { addonManifests, calicoInstallation } from "../addons.ts";
import {
  API_PORT,
  addressColumns,
  apiAddress,
  type ClusterContext,
  type ClusterParts,
  isControlPlane,
  memberAddresses,
  prefixOf,
  tagOf,
} from "../cluster.ts";
import { configFile } from "./config.ts";
import { type Distribution, type FirstBoot, manifestsFolder, tokenInput } from "./distribution.ts";
import { guide } from "./guide.ts";
import { kubeVipObjects } from "./kube-vip.ts";
import { fetchManifests, findCluster, installRelease, prepareKubeVip, setupKubectl } from "./scripts.ts";

function firstBoot({ name: file, scriptPrefix }: Distribution, context: ClusterContext): FirstBoot {
  const local: FirstBoot["local"] = (name, value, comment) => context.root.local(name, value, { comment, file });
  return {
    ...context,
    local,
    script(name, source, comment, args) {
      const path = `/usr/local/sbin/${name}`;
      const content = local(
        `${name.includes(file) ? "" : scriptPrefix}${name.replaceAll("-", "_")}_script`,
        source,
        comment,
      );
      return { write_files: [{ path, permissions: "0755", content }], runcmd: [[path, ...args]] };
    },
  };
}

function virtualIp(distribution: Distribution, context: FirstBoot, machine: Machine): Values {
  const { cluster, local, script } = context;
  if (!cluster.vip) return {};
  const objects = kubeVipObjects(cluster.vip).map((object) => fn.yamlencode(data(object)));
  const comment = `The leading server of ${cluster.key} holds its virtual IP.`;
  const content = local(`${prefixOf(cluster)}_kube_vip`, fn.join("---\n", objects), comment);
  return mergeDocuments(
    { write_files: [{ path: `/etc/rancher/${distribution.name}/kube-vip.yaml.in`, content }] },
    script(
      "prepare-kube-vip",
      prepareKubeVip(distribution),
      "Puts kube-vip on the interface that has the node's address.",
      [addressColumns(context, machine)[0] ?? ""],
    ),
  );
}

function addons(distribution: Distribution, { cluster, local, script }: FirstBoot): Values {
  const urls = addonManifests(cluster);
  const comment = `Downloads manifests to where ${distribution.title} applies them.`;
  const downloads = urls.length > 0 ? script("fetch-manifests", fetchManifests(distribution), comment, urls) : {};
  if (!cluster.addons.calico) return downloads;
  const installation = fn.yamlencode(data(calicoInstallation(cluster, distribution.calicoNetwork)));
  const content = local(
    `${prefixOf(cluster)}_calico`,
    installation,
    `Calico's pools are the pod ranges of ${cluster.key}.`,
  );
  const path = `${manifestsFolder(distribution)}/calico-settings.yaml`;
  return mergeDocuments(downloads, { write_files: [{ path, content }] });
}

function rejoin(distribution: Distribution, context: FirstBoot, machine: Machine): Values {
  const { cluster, members, local, script } = context;
  const servers = members.filter((each) => isControlPlane(each) && each.running);
  if (servers.length < 2) return {};
  const addresses = servers.map((each) => memberAddresses(context, each)[0]?.address ?? "");
  const all = local(
    `${prefixOf(cluster)}_servers`,
    fn.join(" ", addresses),
    "A rebuilt first server joins one of these.",
  );
  const comment = "Keeps a rebuilt first server from founding a second cluster.";
  return script("find-cluster", findCluster(distribution), comment, [addressColumns(context, machine)[0] ?? "", all]);
}

/** A cluster that each member's cloud-init installs and joins. */
export function lower(distribution: Distribution, clusterContext: ClusterContext): ClusterParts {
  const context = firstBoot(distribution, clusterContext);
  const { cluster, founder, root, site, topology, local, script } = context;
  const { name, title } = distribution;
  const prefix = prefixOf(cluster);
  const api = apiAddress(context);
  const description = `The password with which servers join cluster ${cluster.key}.`;
  const token = root.input(tokenInput(cluster), t.string, description, { secret: true });
  const agent = local(
    `${prefix}_agent_token`,
    fn.sha256(text`agent:${token}`),
    "Workers never hold the servers' token.",
  );

  return {
    cloudConfig(machine) {
      const role = isControlPlane(machine) ? "server" : "agent";
      const version = local(`${prefix}_version`, tagOf(cluster.running.version ?? ""), "What new machines install.");
      const comment = `Installs ${title}, and joins once a server answers.`;
      const install = script(`install-${name}`, installRelease(distribution), comment, [role, version]);
      // An image's own user is the first that it creates.
      const user = topology.access.user ?? "1000";
      const kubectl =
        role === "server" && cluster.kubectl
          ? script("setup-kubectl", setupKubectl(distribution), "Gives a user kubectl.", [user])
          : {};
      const content = configFile(distribution, context, machine, { server: token, agent });
      const configured = mergeDocuments(
        { write_files: [{ path: `/etc/rancher/${name}/config.yaml`, permissions: "0600", content }] },
        distribution.prepare(context, machine),
      );
      if (role === "agent") return mergeDocuments(configured, install);
      return mergeDocuments(
        configured,
        virtualIp(distribution, context, machine),
        distribution.manifests?.(context) ?? {},
        addons(distribution, context),
        rejoin(distribution, context, machine),
        install,
        kubectl,
      );
    },
    follow(outputsOf) {
      const outside = site.clusterFloatingIp?.(cluster) ?? null;
      const url = outside === null ? api.url(API_PORT) : text`https://${outside}:${API_PORT}`;
      root.output(`${prefix}_api`, url, `The Kubernetes API of cluster ${cluster.key}.`);
      root.output(
        `${prefix}_first_server`,
        outputsOf(founder).address,
        `Where to fetch the kubeconfig of ${cluster.key}.`,
      );
      const { needs, sections } = root.guide;
      needs.push(`Internet access from the cluster's machines, which download ${title} at first boot.`);
      if (cluster.addons.kubevirt) {
        needs.push("Nested virtualisation on the hosts, for KubeVirt: `nested=1` on `kvm_intel` or `kvm_amd`.");
      }
      sections.push({ title: `Cluster ${plain(cluster.key)}`, body: (tool) => guide(distribution, context, tool) });
    },
  };
}
