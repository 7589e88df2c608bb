import type { JsonObject, Machine } from "@topoform/model";
import { mergeDocuments, unlessEmpty } from "../../first-boot/documents.ts";
import { plain } from "../../markdown.ts";
import { column, concatenate, data, type Expr, fn, t, text, type Value, type Values } from "../../program/index.ts";
import { addonManifests, calicoInstallation } from "../addons.ts";
import {
  addressColumns,
  apiAddress,
  type ClusterContext,
  type ClusterParts,
  isControlPlane,
  memberAddresses,
  membersOf,
  nodeMaskFlags,
  prefixOf,
  tagOf,
  tokenInput,
} from "../cluster.ts";
import { ownLabels } from "../labels.ts";
import { rke2Guide } from "./guide.ts";
import { kubeVipObjects } from "./kube-vip.ts";
import { pluginSettings } from "./plugin.ts";
import { profileSteps } from "./profile.ts";
import { FETCH_MANIFESTS, FIND_CLUSTER, INSTALL, KUBECTL, VIRTUAL_IP } from "./scripts.ts";

const MANIFESTS = "/var/lib/rancher/rke2/server/manifests";
const [API_PORT, JOIN_PORT] = [6443, 9345];
/** Settings that an agent has no use for, and that hold the servers' secrets. */
const SERVERS_ONLY = /^(etcd-|datastore-|agent-token|token$)/;

/** RKE2, installed by each member's cloud-init. */
export function rke2(context: ClusterContext): ClusterParts {
  const { cluster, root, site, topology, placeholders } = context;
  const prefix = prefixOf(cluster);
  const { founder, members } = membersOf(context);
  const api = apiAddress(context);
  const floatingIp = (): Value => site.clusterFloatingIp?.(cluster) ?? null;
  const shared = (name: string, value: Value, comment: string): Expr =>
    root.local(name, value, { comment, file: "rke2" });
  const token = root.input(
    tokenInput(cluster),
    t.string,
    `The password with which servers join cluster ${cluster.key}.`,
    {
      secret: true,
    },
  );
  const agentToken = shared(
    `${prefix}_agent_token`,
    fn.sha256(text`agent:${token}`),
    "Workers never hold the servers' token.",
  );

  /** Writes a script to the machine and runs it. */
  const script = (name: string, source: string, comment: string, args: Value[]): Values => {
    const path = `/usr/local/sbin/${name}`;
    const content = shared(`${name.replaceAll("-", "_")}_script`, source, comment);
    return { write_files: [{ path, permissions: "0755", content }], runcmd: [[path, ...args]] };
  };

  const serverSettings = (): Values => ({
    token,
    "agent-token": agentToken,
    "tls-san": [api.address, floatingIp()].filter((name) => name !== null),
    cni: cluster.written.cni ?? (cluster.addons.calico ? "none" : undefined),
    "cluster-cidr": cluster.written.pods.join(),
    "service-cidr": cluster.written.services.join(),
    "kube-controller-manager-arg": unlessEmpty(nodeMaskFlags(cluster).map((flag) => flag.join("="))),
  });

  /** The cluster's `config` for a member. A worker joins with the servers' `agent-token`. */
  const sharedSettings = (machine: Machine): JsonObject => {
    if (isControlPlane(machine) || machine.defaults < 2) return cluster.config;
    const settings = Object.fromEntries(Object.entries(cluster.config).filter(([key]) => !SERVERS_ONLY.test(key)));
    const token = founder.cluster?.config["agent-token"] ?? cluster.config["agent-token"];
    return token === undefined ? settings : { ...settings, token };
  };

  const configuration = (machine: Machine): Values => {
    const addresses = addressColumns(context, machine);
    const settings = mergeDocuments(
      isControlPlane(machine) ? serverSettings() : { server: api.url(JOIN_PORT), token: agentToken },
      {
        "node-ip": addresses.length > 0 ? concatenate(addresses.flatMap((each) => [",", each]).slice(1)) : undefined,
        "node-label": unlessEmpty(ownLabels(context, machine).map((label) => label.join("="))),
        "node-taint": unlessEmpty(machine.cluster?.taints ?? []),
      },
      placeholders.document(sharedSettings(machine), machine),
      placeholders.document(machine.cluster?.config ?? {}, machine),
    );
    const join = column("join", data(machine === founder ? {} : { server: api.url(JOIN_PORT) }));
    const content = fn.yamlencode(isControlPlane(machine) ? fn.merge(join, data(settings)) : data(settings));
    return { write_files: [{ path: "/etc/rancher/rke2/config.yaml", permissions: "0600", content }] };
  };

  const virtualIp = (machine: Machine): Values => {
    if (!cluster.vip) return {};
    const manifest = fn.join(
      "---\n",
      kubeVipObjects(cluster.vip).map((object) => fn.yamlencode(data(object))),
    );
    const content = shared(
      `${prefix}_kube_vip`,
      manifest,
      `The leading server of ${cluster.key} holds its virtual IP.`,
    );
    const args = [addressColumns(context, machine)[0] ?? ""];
    return mergeDocuments(
      { write_files: [{ path: "/etc/rancher/rke2/kube-vip.yaml.in", content }] },
      script("prepare-kube-vip", VIRTUAL_IP, "Puts kube-vip on the interface that has the node's address.", args),
    );
  };

  const findCluster = (machine: Machine): Values => {
    const servers = members.filter((each) => isControlPlane(each) && each.running);
    if (servers.length < 2) return {};
    const addresses = servers.map((each) => memberAddresses(context, each)[0]?.address ?? "");
    const all = shared(`${prefix}_servers`, fn.join(" ", addresses), "A rebuilt first server joins one of these.");
    const own = addressColumns(context, machine)[0] ?? "";
    return script("find-cluster", FIND_CLUSTER, "Keeps a rebuilt first server from founding a second cluster.", [
      own,
      all,
    ]);
  };

  const plugin = (): Values => {
    const settings = pluginSettings(context);
    if (!settings) return {};
    const comment = `Keeps the pod traffic of ${cluster.key} on its network.`;
    const content = shared(`${prefix}_plugin`, fn.yamlencode(data(settings)), comment);
    return { write_files: [{ path: `${MANIFESTS}/plugin-settings.yaml`, content }] };
  };

  const addons = (): Values => {
    const urls = addonManifests(cluster);
    const comment = "Downloads manifests to where RKE2 applies them.";
    const downloads = urls.length > 0 ? script("fetch-manifests", FETCH_MANIFESTS, comment, urls) : {};
    if (!cluster.addons.calico) return downloads;
    const installation = fn.yamlencode(data(calicoInstallation(cluster)));
    const content = shared(`${prefix}_calico`, installation, `Calico's pools are the pod ranges of ${cluster.key}.`);
    return mergeDocuments(downloads, { write_files: [{ path: `${MANIFESTS}/calico-settings.yaml`, content }] });
  };

  return {
    cloudConfig(machine) {
      const server = isControlPlane(machine);
      const version = shared(`${prefix}_version`, tagOf(cluster.running.version ?? ""), "What new machines install.");
      const install = script("install-rke2", INSTALL, "Installs RKE2, and joins once a server answers.", [
        server ? "server" : "agent",
        version,
      ]);
      const profile =
        machine.defaults >= 2 ? profileSteps({ ...cluster.config, ...machine.cluster?.config }, server) : {};
      if (!server) return mergeDocuments(configuration(machine), profile, install);
      // An image's own user is the first that it creates.
      const account = topology.access.user ?? "1000";
      const kubectl = cluster.kubectl ? script("setup-kubectl", KUBECTL, "Gives a user kubectl.", [account]) : {};
      return mergeDocuments(
        configuration(machine),
        profile,
        virtualIp(machine),
        plugin(),
        addons(),
        findCluster(machine),
        install,
        kubectl,
      );
    },
    follow(outputsOf) {
      const outside = floatingIp();
      const url = outside === null ? api.url(API_PORT) : text`https://${outside}:${API_PORT}`;
      root.output(`${prefix}_api`, url, `The Kubernetes API of cluster ${cluster.key}.`);
      root.output(
        `${prefix}_first_server`,
        outputsOf(founder).address,
        `Where to fetch the kubeconfig of ${cluster.key}.`,
      );
      root.guide.needs.push("Internet access from the cluster's machines, which download RKE2 at first boot.");
      if (cluster.addons.kubevirt) {
        root.guide.needs.push(
          "Nested virtualisation on the hosts, for KubeVirt: `nested=1` on `kvm_intel` or `kvm_amd`.",
        );
      }
      root.guide.sections.push({ title: `Cluster ${plain(cluster.key)}`, body: (tool) => rke2Guide(context, tool) });
    },
  };
}
