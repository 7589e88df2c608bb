import { hexByte } from "../net/mac.ts";
import type { Context } from "./context.ts";
import { hash } from "./hash.ts";
import type { Placement } from "./machine-spec.ts";

// Each of these keeps what `assigned` gives, even twice: a merge's conflict is for the rules to report. What it
// still holds for absent machines is not given out either, since they may be back after the next keystroke.

/** Gives each machine its number in the design. */
export function assignSlots({ assigned }: Context, placements: Placement[]): void {
  const taken = new Set(Array.from(assigned.machines.values(), ({ slot }) => slot));
  let next = 1;
  for (const placement of placements) {
    if (placement.record?.slot) placement.slot = placement.record.slot;
    else {
      while (taken.has(next)) next++;
      placement.slot = next++;
    }
  }
}

function prefixBits(name: string, id: string): number {
  return hash(`${name}/${id}`) >>> 8;
}

function bitsOf(macPrefix: string): number {
  return Number.parseInt(macPrefix.slice(6).replaceAll(":", ""), 16);
}

/** Whether a design of this name gives that MAC prefix to a machine with this id, unless another has it. */
export function isPrefixOf(macPrefix: string, name: string, id: string): boolean {
  return bitsOf(macPrefix) === prefixBits(name, id);
}

/** A function that gives a machine its five-octet MAC prefix, under QEMU's locally administered 52:54. */
export function macPrefixes({ assigned, name }: Context): (placement: Placement) => string {
  let taken: Set<number> | undefined;
  return ({ record, spec }) => {
    if (record?.macPrefix) return record.macPrefix;
    taken ??= new Set(Array.from(assigned.machines.values(), ({ macPrefix = "" }) => bitsOf(macPrefix)));
    let bits = prefixBits(name, spec.id);
    while (taken.has(bits)) bits = (bits + 1) & 0xffffff;
    taken.add(bits);
    return `52:54:${hexByte(bits >> 16)}:${hexByte(bits >> 8)}:${hexByte(bits)}`;
  };
}
