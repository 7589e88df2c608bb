import type { Resolution } from "../../core/descriptors.ts";
import type { Design } from "../../core/design/design.ts";
import { hash } from "../../core/resolve/hash.ts";
import { shareOf } from "../../core/resolve/specs.ts";
import type { Machine } from "../../core/resolve/topology.ts";

export const MIN_VMID = 100;
export const MAX_VMID = 999_999_999;

/** Whether Proxmox takes a VM id. */
export function isValidVmid(vmid: number): boolean {
  return vmid >= MIN_VMID && vmid <= MAX_VMID;
}

/** The first VM id to give out: by default that of a block of the design's own, so that designs rarely collide. */
function firstVmid(design: Design, name: string): number {
  const stated = design.proxmox?.first_vmid;
  return stated !== undefined && isValidVmid(stated) ? stated : (100 + (hash(name) % 900)) * 1000;
}

/** The VM ids that are not the design's to give: other guests', and those of its images' templates. */
export function foreignVmids(design: Design): Set<number> {
  const templates = Object.values(design.images ?? {}).flatMap((image) => image.proxmox?.template ?? []);
  return new Set([...(design.proxmox?.taken_vmids ?? []), ...templates]);
}

/**
 * Gives each machine its VM id. One that `assigned` gives is kept even if it is taken: a new id would rebuild the
 * machine, so a rule reports it instead. Those of absent machines are not given out, since they may be back.
 */
export function assignVmids({ design, name, assigned, machines }: Resolution): void {
  const recorded = Array.from(assigned.machines.values(), ({ vmid }) => vmid);
  const taken = new Set<number | null | undefined>([...foreignVmids(design), ...recorded]);
  const waiting: Machine["proxmox"][] = [];
  for (const {
    machine: { proxmox },
    spec,
    record,
  } of machines) {
    const stated = spec.settings.proxmox?.vmid;
    if (stated !== undefined) {
      const share = shareOf(stated, spec.offset, spec.override?.proxmox?.vmid !== undefined);
      proxmox.vmid = share && share.value + share.steps;
      proxmox.vmidOrigin = "stated";
      taken.add(proxmox.vmid);
    } else if (record?.vmid !== undefined && isValidVmid(record.vmid)) {
      proxmox.vmid = record.vmid;
      proxmox.vmidOrigin = "assigned";
    } else waiting.push(proxmox);
  }
  let next = firstVmid(design, name);
  for (const proxmox of waiting) {
    while (taken.has(next)) next++;
    proxmox.vmid = next++;
    proxmox.vmidOrigin = "chosen";
  }
}
