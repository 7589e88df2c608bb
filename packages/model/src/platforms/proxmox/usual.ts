// What a Proxmox machine gets where its design does not say.
import type { Machine } from "../../core/resolve/topology.ts";
import { CONTAINER_SYSTEMS } from "./blocks.ts";

export function usualSystem({ container, suitsWindows, disks: [root] }: Machine): string | null {
  if (!container) return suitsWindows ? "win11" : "l26";
  const source = root?.image?.url ?? root?.image?.name ?? "";
  const words = source.toLowerCase().replace(/rocky|alma/, "centos");
  return CONTAINER_SYSTEMS.find((system) => words.includes(system)) ?? null;
}

/** Only a controller for each disk gives SCSI disks threads of their own. */
export function usualController({ disks }: Machine): string | null {
  return disks.some(({ bus, iothread }) => bus === "scsi" && iothread) ? "virtio-scsi-single" : null;
}

export function usualCdSlot({ disks }: Machine): string {
  return ["ide0", "ide1"].find((slot) => !disks.some(({ device }) => device === slot)) ?? "ide3";
}

/** The last SCSI slot is out of the disks' way, and cloud kernels miss IDE under q35 or UEFI. */
export function usualCloudInitSlot({ defaults, suitsWindows, disks }: Machine, controller: string | null): string {
  const hasVirtio = !suitsWindows && (controller?.startsWith("virtio") ?? true);
  return defaults >= 2 && hasVirtio && !disks.some(({ device }) => device === "scsi30") ? "scsi30" : "ide2";
}
