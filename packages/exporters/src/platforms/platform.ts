import type { Host, Machine, Network, Topology } from "@topoform/model";
import type { CostTable } from "../changes/change.ts";
import type { Guests, Site } from "../first-boot/contract.ts";
import type { RootBuilder } from "../program/index.ts";
import type { PlatformState } from "../state/fields.ts";

export interface Lowering {
  /** Has no errors. */
  topology: Topology;
  root: RootBuilder;
  /** Call once, before the machines, and call the result's `follow` after them. */
  guests(site: Site): Guests;
}

/** The part of a platform that brings its provider's table. It knows resources, and neither syntax nor clusters. */
export interface PlatformCode {
  lower(lowering: Lowering): void;
  costs: CostTable;
}

/** One platform. */
export interface PlatformExporter {
  load(): Promise<PlatformCode>;
  state: PlatformState;
  /** The types of resource that are a machine itself. */
  machineTypes: string[];
  /** Where the provider looks for a machine, if the design says. */
  connection(topology: Topology, machine: Machine): string | null;
  /** The host as `[USER@]HOST[:PORT]`, if SSH from where the apply runs must go through it to reach this network. */
  jumpHost?(topology: Topology, host: Host, network: Network): string | null;
  /** The number by which the platform knows a machine, if the design gives it. */
  machineNumber?(machine: Machine): number | null;
  /** What the platform calls a machine's size. */
  sizeName?(machine: Machine): string | null;
  /** The settings of an adopted machine that its resources leave out, by what people call them. */
  unmanaged?(machine: Machine, topology: Topology): Record<string, unknown>;
  /** True if a design cannot know the name of the pool that it falls back on. */
  hasUnnamedPool?: boolean;
  /** Its own settings that a reader of a stranger's design should see: where it connects, and what it opens on a host. */
  review?(topology: Topology): Iterable<[kind: "endpoints" | "host", where: string, text: string | null]>;
}

/** The input that lets one apply restart a cluster's members, where a platform would otherwise leave that to the operator. */
export const RESTART_MEMBERS = "restart_members";

/** A URI's host alone: another transport or user still reaches the same machines. */
export function hostOf(uri: string | null | undefined): string | null {
  return uri ? /^[^/]*\/\/(?:[^/]*@)?(\[.*?\]|[^/:?]*)/.exec(uri)?.[1]?.toLowerCase() || "localhost" : null;
}
