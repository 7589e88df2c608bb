// An edit leaves most machines as they were. Reusing those, as the very same objects, lets every later stage skip them.
import type { Design } from "../design/design.ts";
import type { StoredRecord } from "./assigned/read.ts";
import type { Draft } from "./context.ts";
import { isAlike } from "./maps.ts";
import type { NodeSpec } from "./specs.ts";
import type { InterfaceAddress, Machine, Topology } from "./topology.ts";

/** What a topology was worked out from. */
export interface Workings {
  design: Design;
  nodes: NodeSpec[];
  /** Kept only for designs that nobody changes. */
  stored: StoredRecord | undefined;
}

const workings = new WeakMap<Topology, Workings>();

/** Notes what a topology was worked out from. */
export function keepWorkings(topology: Topology, kept: Workings): void {
  workings.set(topology, kept);
}

/** What a topology was worked out from, unless it is a copy. */
export function workingsOf(topology: Topology | undefined): Workings | undefined {
  return topology && workings.get(topology);
}

/** Whether two designs differ at most in their nodes, their machines' records and what no machine depends on. */
export function haveSameSite(a: Design, b: Design): boolean {
  return (
    isAlike(a, b, ["nodes", "assigned", "layout", "accept", "description"]) &&
    isAlike(a.assigned, b.assigned, ["machines"])
  );
}

function wasChosen({ mode, origin }: InterfaceAddress): boolean {
  return mode === "static" && origin !== "assigned" && origin !== "stated";
}

/** Marks for reuse each machine that follows from its own settings and record alone. `machines` and `drafts` are in step. */
export function markReusable(drafts: Draft[], machines: Machine[]): void {
  drafts.forEach(({ spec, record }, position) => {
    const machine = machines[position];
    if (!machine || spec.built?.machine === machine) return;
    const standsAlone =
      record?.slot === machine.slot &&
      (machine.macPrefix === null || machine.macPrefix === record.macPrefix) &&
      machine.proxmox.vmidOrigin !== "chosen" &&
      spec.settings.pin === undefined &&
      !machine.interfaces.some(({ ipv4, ipv6 }) => wasChosen(ipv4) || wasChosen(ipv6));
    spec.built = standsAlone ? { record, machine } : undefined;
  });
}
