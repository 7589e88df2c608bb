import {
  type Cluster,
  FAMILIES,
  type Family,
  familyOf,
  type ImageSource,
  type Interface,
  type Machine,
  type Topology,
} from "@topoform/model";
import type { MachineOutputs, Site } from "../first-boot/contract.ts";
import { addressBeforeBoot, type Placeholders } from "../first-boot/placeholders.ts";
import { unsupported } from "../platforms/limits.ts";
import { column, concatenate, type Expr, type RootBuilder, type Value, type Values } from "../program/index.ts";
import { reportOnce } from "../program/problems.ts";

export const API_PORT = 6443;

export interface ClusterContext {
  cluster: Cluster;
  members: Machine[];
  /** Its first control plane. */
  founder: Machine;
  topology: Topology;
  root: RootBuilder;
  site: Site;
  placeholders: Placeholders;
}

/** What one cluster supplies. It knows its platform only as a `Site`. */
export interface ClusterParts {
  imageUrl?(source: ImageSource): Expr;
  /** Merged into a member's cloud-config. */
  cloudConfig?(machine: Machine): Values;
  /** Its members take their addresses from a network-config although they run no cloud-init. */
  readsNetworkConfig?: boolean;
  follow(outputsOf: (machine: Machine) => MachineOutputs): void;
}

/** The start of the names of a cluster's inputs, locals and outputs. */
export function prefixOf(cluster: Cluster): string {
  return cluster.key.replaceAll("-", "_");
}

/** Refuses a cluster that would share its token and its outputs with an earlier one. */
export function checkPrefix({ cluster, topology, root }: ClusterContext): void {
  const first = topology.clusters.find((other) => prefixOf(other) === prefixOf(cluster));
  if (!first || first === cluster) return;
  const message = `Clusters ${first.key} and ${cluster.key} differ only in - and _, so their inputs and outputs would have the same names. Rename one.`;
  unsupported({ root }, ["clusters", cluster.key], message);
}

export function isControlPlane(machine: Machine): boolean {
  return machine.cluster?.role === "control-plane";
}

/** The member's interface on the cluster's network. */
export function clusterNic(cluster: Cluster, machine: Machine): Interface | undefined {
  return machine.interfaces.find((nic) => cluster.network === null || nic.network === cluster.network);
}

export function familyOfRange(cidr: string): Family {
  return familyOf(cidr.split("/")[0] ?? "") ?? "ipv4";
}

/** The families that the cluster runs, the primary first. */
export function familiesOf(cluster: Cluster): Family[] {
  return [...new Set(cluster.written.services.map(familyOfRange))];
}

/** A member's addresses on the cluster's network, in the order of the cluster's families. */
export function memberAddresses(
  { cluster, site }: ClusterContext,
  machine: Machine,
): { family: Family; address: Value }[] {
  const nic = clusterNic(cluster, machine);
  if (!nic) return [];
  const known = (families: readonly Family[]) =>
    families.flatMap((family) => {
      const address = addressBeforeBoot(site, machine, nic, family);
      return address === null ? [] : [{ family, address }];
    });
  const own = known(familiesOf(cluster));
  return own.length > 0 ? own : known(FAMILIES).slice(0, 1);
}

/** The same, as columns of the member's node. */
export function addressColumns(context: ClusterContext, machine: Machine): Expr[] {
  const id = clusterNic(context.cluster, machine)?.id;
  return memberAddresses(context, machine).map(({ family, address }) => column(`${id}_${family}`, address));
}

/** Where members find the API: the virtual IP or load balancer, or else the founder. */
export function apiAddress(context: ClusterContext): { address: Value; url: (port: number) => Expr } {
  const { cluster } = context;
  const balanced = cluster.balancer === null ? undefined : context.site.balancerAddress?.(cluster.balancer);
  const found = cluster.vip
    ? { family: familyOf(cluster.vip), address: cluster.vip }
    : (balanced ?? memberAddresses(context, context.founder)[0]);
  if (!found) {
    const message = `Cluster ${cluster.key} needs a virtual IP, or a first control plane whose address is known before it boots.`;
    const path = ["clusters", cluster.key];
    reportOnce(context.root.problems, { rule: "cluster-network", path, message });
  }
  const address = found?.address ?? "";
  const host = found?.family === "ipv6" ? ["[", address, "]"] : [address];
  return { address, url: (port) => concatenate(["https://", ...host, `:${port}`]) };
}

const DEFAULT_NODE_MASK = { ipv4: 24, ipv6: 64 };

/** The controller manager's flags for node masks that differ from its defaults. */
export function nodeMaskFlags(cluster: Cluster): [flag: string, size: string][] {
  return FAMILIES.flatMap((family): [string, string][] => {
    const size = cluster.written.nodeMasks[family];
    return size === null || size === DEFAULT_NODE_MASK[family] ? [] : [[`node-cidr-mask-size-${family}`, String(size)]];
  });
}

/** A release's tag, with its `v` and all three numbers. */
export function tagOf(version: string): string {
  return `v${version.replace(/^v/i, "").replace(/^\d+\.\d+$/, "$&.0")}`;
}

export function minorOf(version: string): number {
  return Number(version.split(".")[1]);
}
