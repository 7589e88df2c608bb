import { hexByte } from "../net/mac.ts";
import type { Context, Draft } from "./context.ts";
import { hash } from "./hash.ts";
import { MAX_VMID, MIN_VMID } from "./platform-defaults.ts";
import { shareOf } from "./specs.ts";
import type { Machine } from "./topology.ts";

// Each of these keeps what `assigned` gives, even twice: a merge's conflict is for the rules to report. What it
// still holds for absent machines is not given out either, since they may be back after the next keystroke.

/** Gives each machine its number in the design. */
export function assignSlots({ assigned }: Context, drafts: Draft[]): void {
  const taken = new Set<number | undefined>();
  if (drafts.some(({ record }) => !record?.slot))
    for (const record of assigned.machines.values()) taken.add(record.slot);
  let next = 1;
  for (const draft of drafts) {
    if (draft.record?.slot) draft.slot = draft.record.slot;
    else {
      while (taken.has(next)) next++;
      draft.slot = next++;
    }
  }
}

function prefixBits(name: string, id: string): number {
  return hash(`${name}/`, id) >>> 8;
}

function bitsOf(macPrefix: string): number {
  return Number.parseInt(macPrefix.slice(6).replaceAll(":", ""), 16);
}

/** Whether a design of this name gives that MAC prefix to a machine with this id, unless another has it. */
export function isPrefixOf(macPrefix: string, name: string, id: string): boolean {
  return bitsOf(macPrefix) === prefixBits(name, id);
}

/** A function that gives a machine its five-octet MAC prefix, under QEMU's locally administered 52:54. */
export function macPrefixes({ assigned, name }: Context): (draft: Draft) => string {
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

/** Whether Proxmox takes a VM id. */
export function isValidVmid(vmid: number): boolean {
  return vmid >= MIN_VMID && vmid <= MAX_VMID;
}

/** The first VM id to give out: by default that of a block of the design's own, so that designs rarely collide. */
export function firstVmid({ design, name }: Pick<Context, "design" | "name">): number {
  const stated = design.proxmox?.first_vmid;
  return stated !== undefined && isValidVmid(stated) ? stated : (100 + (hash(name) % 900)) * 1000;
}

/** The VM ids that are not the design's to give: other guests', and those of its images' templates. */
export function foreignVmids({ design }: Pick<Context, "design">): Set<number> {
  const templates = Object.values(design.images ?? {}).flatMap((image) => image.proxmox?.template ?? []);
  return new Set([...(design.proxmox?.taken_vmids ?? []), ...templates]);
}

/** Gives each Proxmox machine its VM id. `machines` and `drafts` are in step. */
export function assignVmids(context: Context, drafts: Draft[], machines: Machine[]): void {
  const taken = new Set<number | null | undefined>(foreignVmids(context));
  const waiting: Machine["proxmox"][] = [];

  drafts.forEach(({ spec, record }, position) => {
    const proxmox = machines[position]?.proxmox;
    if (!proxmox) return;
    const stated = spec.settings.proxmox?.vmid;
    // A reused machine has its id already, and belongs to an earlier topology too.
    if (proxmox.vmidOrigin !== null) {
      if (stated !== undefined) taken.add(proxmox.vmid);
    } else if (stated !== undefined) {
      const share = shareOf(stated, spec.offset, spec.override?.proxmox?.vmid !== undefined);
      proxmox.vmid = share && share.value + share.steps;
      proxmox.vmidOrigin = "stated";
      taken.add(proxmox.vmid);
    } else if (record?.vmid !== undefined && isValidVmid(record.vmid)) {
      // Even if it is listed as taken: a new id would rebuild the machine, so a rule reports it instead.
      proxmox.vmid = record.vmid;
      proxmox.vmidOrigin = "assigned";
    } else waiting.push(proxmox);
  });

  if (waiting.length === 0) return;
  for (const record of context.assigned.machines.values()) taken.add(record.vmid);
  let next = firstVmid(context);
  for (const proxmox of waiting) {
    while (taken.has(next)) next++;
    proxmox.vmid = next++;
    proxmox.vmidOrigin = "chosen";
  }
}
