// What a folder of platforms/, clusters/ or machines/ hands to the core. docs/architecture.md shows how to add one.
import type { ClusterTraits } from "./cluster-traits.ts";
import type { KindTraits } from "./kind-traits.ts";
import type { PlatformTraits } from "./platform-traits.ts";
import type { Context } from "./resolve/context.ts";
import type { Placement } from "./resolve/machine-spec.ts";
import type { Machine, Topology } from "./resolve/topology.ts";
import type { Rule, RuleExtension } from "./rules/support/rule.ts";

/** A topology that lacks only what the descriptors add. */
export interface Resolution extends Context {
  topology: Topology;
  /** Each of its machines, with what that was made from. */
  machines: (Placement & { machine: Machine })[];
}

interface Descriptor {
  rules: readonly (Rule | RuleExtension)[];
}

/** Its rules run only for designs on the platform. */
export interface PlatformDescriptor extends PlatformTraits, Descriptor {
  /** Fills in its parts of a topology. Every topology has every platform's, so this runs on the others too. */
  complete(resolution: Resolution): void;
}

export interface ClusterDescriptor extends ClusterTraits, Descriptor {}

export interface MachineDescriptor extends KindTraits, Descriptor {
  label: string;
  /** Fills in what its keys say of each machine. Every machine has every kind's parts, so this runs on the others too. */
  complete(resolution: Resolution): void;
}
