import type { Cluster, Machine } from "@topoform/model";
import type { Expr, Value, Values } from "../../program/index.ts";
import { type ClusterContext, prefixOf } from "../cluster.ts";

export type Role = "server" | "agent";

/** What sets one of Rancher's distributions apart. They share an agent, a configuration file and a layout on disk. */
export interface Distribution {
  /** As in its paths: `/etc/rancher/NAME`. */
  name: string;
  /** As people write it. */
  title: string;
  /** Starts the names of its scripts' locals, so that one design can hold several distributions. */
  scriptPrefix: string;
  /** Where a server lets others join. */
  joinPort: number;
  /** In shell, given `$role` and `$version`: lines to run first, how to run `$installer`, and the unit that it makes. */
  installer: { prelude?: string; command: string; unit: string };
  /** The commands that upgrade one member. */
  upgrade(role: Role, version: string): string[];
  /** The shell command that makes kubectl work for every user who has a kubeconfig. */
  enableKubectl: string;
  /** What the first server is told, where the others are told whom to join. */
  founderSettings?(context: ClusterContext): Values;
  /** The servers' settings for the network plug-in. */
  pluginSettings(context: ClusterContext): Values;
  /** More of Calico's `calicoNetwork`, for the add-on. */
  calicoNetwork?: Values;
  /** Cloud-config that readies a member's operating system. */
  prepare(context: FirstBoot, machine: Machine): Values;
  /** Cloud-config that adds to the servers' manifests. */
  manifests?(context: FirstBoot): Values;
}

/** A cluster, with the means to write its members' cloud-config. */
export interface FirstBoot extends ClusterContext {
  /** Names a value that several members use. */
  local(name: string, value: Value, comment: string): Expr;
  /** Writes a script to the machine and runs it. */
  script(name: string, source: string, comment: string, args: Value[]): Values;
}

/** Where servers apply what they find. */
export function manifestsFolder({ name }: Pick<Distribution, "name">): string {
  return `/var/lib/rancher/${name}/server/manifests`;
}

/** The name of the input that holds a cluster's token. */
export function tokenInput(cluster: Cluster): string {
  return `${prefixOf(cluster)}_token`;
}
