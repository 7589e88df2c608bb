import type { Resolution } from "../../core/descriptors.ts";
import type { MachineDesign } from "../../core/design/design.ts";
import { MiB } from "../../core/values.ts";

export interface Container {
  swap: number;
  privileged: boolean;
  nesting: boolean;
  keyctl: boolean;
  fuse: boolean;
  mknod: boolean;
  mountTypes: string[];
  console: "tty" | "console" | "shell";
  bindMounts: { source: string; mount: string; readOnly: boolean }[];
  /** A mode has four digits. */
  devices: { path: string; uid: number; gid: number; mode: string; readOnly: boolean }[];
}

declare module "../../core/values.ts" {
  interface MachineKindParts {
    /** Null for any other kind. */
    container: Container | null;
  }
}

function containerOf(stated: NonNullable<MachineDesign["container"]>): Container {
  const { swap = 512 * MiB, privileged = false, keyctl = false, fuse = false, mknod = false } = stated;
  return {
    ...{ swap, privileged, nesting: stated.nesting ?? !privileged, keyctl, fuse, mknod },
    mountTypes: [...new Set(stated.mount_types)],
    console: stated.console ?? "tty",
    bindMounts: (stated.bind_mounts ?? []).flatMap(({ source, mount, read_only: readOnly = false }) =>
      source && mount ? { source, mount, readOnly } : [],
    ),
    devices: (stated.devices ?? []).flatMap(({ path, uid = 0, gid = 0, mode = "0660", read_only: readOnly = false }) =>
      path ? { path, uid, gid, mode: mode.padStart(4, "0"), readOnly } : [],
    ),
  };
}

export function complete({ machines }: Resolution): void {
  for (const { machine, spec } of machines) {
    machine.container = machine.kind === "container" ? containerOf(spec.settings.container ?? {}) : null;
    if (!machine.container) continue;
    // A container has no drives. Its volumes go by where they are mounted.
    for (const [position, disk] of machine.disks.entries())
      disk.device = position === 0 ? "/" : (disk.mount ?? disk.id);
  }
}
