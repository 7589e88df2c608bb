import type { Machine } from "@topoform/model";
import type { MachineOutputs } from "../../first-boot/contract.ts";
import { plain } from "../../markdown.ts";
import { aboutMachines, machinesByNode } from "../../platforms/common.ts";
import { sameExpr } from "../../program/expression.ts";
import { column, type Expr, get, lift, text, type Value, type Values } from "../../program/index.ts";
import {
  API_PORT,
  apiAddress,
  type ClusterContext,
  type ClusterParts,
  isControlPlane,
  memberAddresses,
  prefixOf,
  tagOf,
} from "../cluster.ts";
import { talosGuide } from "./guide.ts";
import { type Build, TalosImages } from "./images.ts";
import { clientFields, memberModule } from "./member.ts";
import { clusterPatch, controlPlanePatch, encoded, machinePatches, statedPatches } from "./patches.ts";
import { talos } from "./provider.ts";
import { needsUpgrade, upgradeScript } from "./upgrade.ts";

const file = "talos";

/** Secrets, then each member's configuration, the bootstrap and the credentials. */
function configure(
  context: ClusterContext,
  images: TalosImages,
  outputsOf: (machine: Machine) => MachineOutputs,
): void {
  const { cluster, founder, members, root, site, topology, placeholders } = context;
  const { key, formerly } = cluster;
  const prefix = prefixOf(cluster);
  const own = { file, about: { kind: "cluster", key }, formerly } as const;
  const current = images.buildOf(null);
  const endpoint = root.local(`${prefix}_endpoint`, apiAddress(context).url(API_PORT), { file });

  const secrets = root.resource(talos, "talos_machine_secrets", key, {
    ...own,
    comment: `The keys of cluster ${key}. The version is ignored, since lowering it would replace them.`,
    args: { talos_version: current.version },
    ignore: ["talos_version"],
  });
  const credentials = get(secrets, "client_configuration");

  const bases = new Map<string, Expr>();
  const baseFor = (machine: Machine): Expr => {
    const { version } = images.buildOfMachine(machine);
    const role = isControlPlane(machine) ? "controlplane" : "worker";
    const nameUnder = (owner: string): string =>
      [owner, role, ...(version === current.version ? [] : [version.replace(/\W/g, "_")])].join("_");
    const name = nameUnder(key);
    const args = {
      cluster_name: cluster.name,
      cluster_endpoint: endpoint,
      machine_type: role,
      machine_secrets: get(secrets, "machine_secrets"),
      talos_version: version,
      kubernetes_version: tagOf(cluster.running.kubernetes ?? ""),
    };
    const base =
      bases.get(name) ??
      root.data(talos, "talos_machine_configuration", name, { file, args, formerly: formerly.map(nameUnder) });
    bases.set(name, base);
    return get(base, "machine_configuration");
  };
  members.forEach(baseFor);

  const client = root.local(`${prefix}_client`, clientFields(credentials), { file });
  const installer = root.local(`${prefix}_installer`, images.installer(current), { file });
  const installerOf = (build: Build): Expr =>
    sameExpr(images.installer(build), images.installer(current)) ? installer : images.installer(build);
  const forAll = root.local(`${prefix}_patch`, encoded(clusterPatch(context, endpoint)), { file });
  const controlPatch = controlPlanePatch(context);
  const forControl = controlPatch ? [root.local(`${prefix}_control_plane_patch`, encoded(controlPatch), { file })] : [];
  const nodeAddress = (machine: Machine): Value =>
    memberAddresses(context, machine)[0]?.address ?? outputsOf(machine).address;

  const argumentsOf = (machine: Machine): Values => {
    const build = images.buildOfMachine(machine);
    const { address, instance } = outputsOf(machine);
    const facts = { version: build.version, installer: installerOf(build), address };
    const patches = [
      ...machinePatches(context, machine, facts),
      ...statedPatches(context, machine).map((patch) => placeholders.document(patch, machine)),
    ];
    return {
      node: column("node", nodeAddress(machine)),
      endpoint: sameExpr(lift(nodeAddress(machine)), address) ? null : address,
      instance,
      client,
      configuration: baseFor(machine),
      patches: [forAll, ...(isControlPlane(machine) ? forControl : []), ...patches.map(encoded)],
    };
  };
  const args = new Map(members.map((machine) => [machine, argumentsOf(machine)]));
  const module = memberModule(`talos_${key}`, [...args.values()]);
  const configured = machinesByNode(topology).flatMap(([node, all]) => {
    const machines = all.filter((machine) => args.has(machine));
    const rows = machines.map((machine) => ({ key: String(machine.index), args: args.get(machine) ?? {} }));
    const call = root.callEach(`talos_${key}__${node.key}`, module, rows, {
      file,
      comment: `The Talos configuration of ${node.key}`,
      about: aboutMachines(machines),
      formerly: [...formerly, key]
        .flatMap((old) => [...node.formerly, node.key].map((name) => `talos_${old}__${name}`))
        .slice(0, -1),
    });
    return machines.some(isControlPlane) ? [call] : [];
  });

  const atFounder = {
    client_configuration: credentials,
    node: nodeAddress(founder),
    endpoint: outputsOf(founder).address,
  };
  const bootstrap = root.resource(talos, "talos_machine_bootstrap", key, {
    ...own,
    comment: "Starts etcd, once. Among several control planes a rebuilt one rejoins, and must not start another.",
    args: atFounder,
    dependsOn: configured,
    ignore: ["node", "endpoint"],
    replaceWhen: cluster.controlPlanes.length === 1 ? { instance: outputsOf(founder).instance } : {},
  });
  const kubeconfig = root.resource(talos, "talos_cluster_kubeconfig", key, {
    ...own,
    args: atFounder,
    dependsOn: [bootstrap],
  });
  const endpoints = members.filter(isControlPlane).map((machine) => outputsOf(machine).address);
  const talosconfig = root.data(talos, "talos_client_configuration", key, {
    file,
    args: { cluster_name: cluster.name, client_configuration: credentials, endpoints },
  });

  const outside = site.clusterFloatingIp?.(cluster) ?? null;
  root.output(
    `${prefix}_api`,
    outside === null ? endpoint : text`https://${outside}:${API_PORT}`,
    `The Kubernetes API of cluster ${key}.`,
  );
  root.output(`${prefix}_installer`, installer, `The image to upgrade the machines of ${key} with.`);
  if (needsUpgrade(context)) {
    const script = upgradeScript(context, images, nodeAddress);
    root.output(`${prefix}_upgrade`, script, `The commands that upgrade ${key}, one machine at a time.`);
  }
  root.output(`${prefix}_kubeconfig`, get(kubeconfig, "kubeconfig_raw"), `The administrator's kubeconfig for ${key}.`);
  root.output(`${prefix}_talosconfig`, get(talosconfig, "talos_config"), `The administrator's talosconfig for ${key}.`);
}

/** Talos, booted from the image factory's disk and configured over its API. */
export function lower(context: ClusterContext): ClusterParts {
  const images = new TalosImages(context);
  const { cluster, root } = context;
  return {
    imageUrl: (source) => images.diskUrl(source),
    readsNetworkConfig: true,
    follow(outputsOf) {
      configure(context, images, outputsOf);
      root.guide.needs.push("A route from where you apply to TCP port 50000 of every Talos machine.");
      root.guide.sections.push({ title: `Cluster ${plain(cluster.key)}`, body: (tool) => talosGuide(context, tool) });
    },
  };
}
