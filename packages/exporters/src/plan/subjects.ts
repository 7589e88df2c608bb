import type { Cluster, Machine, Topology } from "@topoform/model";
import { CLUSTER_EXPORTERS } from "../clusters/index.ts";
import { describeUpgrade } from "../clusters/upgrades.ts";
import { hashText } from "../files.ts";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";
import type { Subject } from "./plan.ts";

function item(kind: Subject["kind"], { key, name, formerly }: Pick<Subject, "key" | "name" | "formerly">): Subject {
  return { kind, key, name, node: null, formerly };
}

function existingIf(existing: boolean): Pick<Subject, "existing"> {
  return existing ? { existing } : {};
}

function unmanagedSettings(topology: Topology, machine: Machine): Record<string, string> {
  const settings = {
    "first-boot settings": [machine.cloudInit, machine.forwarding, machine.disks.flatMap(({ mount }) => mount ?? [])],
    ...PLATFORM_EXPORTERS[topology.platform].unmanaged?.(machine, topology),
  };
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, hashText(JSON.stringify(value))]));
}

function machineSubjects(topology: Topology): Subject[] {
  const formerNodes = new Map(topology.nodes.map((node) => [node.key, node.formerly]));
  return topology.machines.map((machine) => {
    const { id, name, node, index, host, disks } = machine;
    const formerly = (formerNodes.get(node) ?? []).map((key) => `${key}.${index}`);
    const diskNames = Object.fromEntries(disks.map((disk) => [`@${disk.device}`, disk.name]));
    if (disks[0]) diskNames["@boot"] = disks[0].name;
    const cluster = topology.clusters.find(({ key }) => key === machine.cluster?.key);
    const connection = PLATFORM_EXPORTERS[topology.platform].connection(topology, machine);
    const subject: Subject = { kind: "machine", key: id, name, node, formerly, diskNames };
    if (machine.adopted) subject.unmanaged = unmanagedSettings(topology, machine);
    if (machine.adopted?.isEdited) subject.editedSinceImport = true;
    if (host) subject.host = host;
    if (connection) subject.connection = connection;
    if (cluster) subject.cluster = cluster.key;
    if (cluster) Object.assign(subject, CLUSTER_EXPORTERS[cluster.type].memberFacts?.(cluster, machine));
    if (cluster?.controlPlanes.includes(id)) {
      subject.controlPlane = { cluster: cluster.key, type: cluster.type, first: cluster.controlPlanes[0] === id };
    }
    return subject;
  });
}

function clusterSubject(cluster: Cluster, { machines, balancers }: Topology): Subject {
  const founder = machines.find(({ id }) => id === cluster.controlPlanes[0]);
  const own = CLUSTER_EXPORTERS[cluster.type].clusterFacts(cluster, founder);
  const ranges = `${cluster.pods.join()} ${cluster.services.join()}`;
  const cni = cluster.addons.calico ? "the Calico add-on" : cluster.plugin;
  const upgrade = describeUpgrade(cluster);
  const balancer = balancers.find(({ key }) => key === cluster.balancer);
  const endpoint = balancer && (balancer.vip ?? `an address on ${balancer.network}`);
  return {
    ...item("cluster", cluster),
    ranges,
    cni,
    ...(endpoint && { endpoint }),
    ...(upgrade && { upgrade }),
    ...own,
  };
}

/** The things of a design that resources stand for, with what their changes cannot be told without. */
export function subjectsOf(topology: Topology): Subject[] {
  return [
    ...topology.pools.map((pool) => ({ ...item("pool", pool), ...existingIf(pool.existing) })),
    ...topology.images.map((image) => ({ ...item("image", image), revision: image.source.revision })),
    ...topology.networks.map((network) => ({
      ...item("network", network),
      ...existingIf(network.mode === "existing"),
    })),
    ...topology.firewalls.map((firewall) => ({ ...item("firewall", firewall), ...existingIf(firewall.existing) })),
    ...machineSubjects(topology),
    ...topology.balancers.map((balancer) => item("balancer", balancer)),
    ...topology.clusters.map((cluster) => clusterSubject(cluster, topology)),
  ];
}
