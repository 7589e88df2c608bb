import type { MachineDesign, NodeDesign } from "../design/design.ts";
import type { KindTraits } from "../kind-traits.ts";
import type { MachineRecord } from "./assigned/record.ts";

/** What the design says of one machine, with `defaults` and its override merged in. */
export interface MachineSpec {
  id: string;
  node: string;
  index: number;
  kind: KindTraits;
  /** `index − first`: its place in per-machine values. */
  offset: number;
  /** The very same object for all of a node's machines that have no override. */
  settings: MachineDesign;
  override: MachineDesign | undefined;
  /** Its node without `defaults`. */
  stated: NodeDesign;
}

/** Null where a flavor's size is unknown. */
export interface Size {
  cpus: number | null;
  memory: number | null;
}

/** A machine while its number and host are being chosen. Its names depend on both. */
export interface Placement {
  spec: MachineSpec;
  record: MachineRecord | undefined;
  size: Size;
  slot: number;
  host: string | null;
}
