import type { Rule } from "../support/rule.ts";
import { cpuTooOld } from "./cpu-too-old.ts";
import { imageArchive } from "./image-archive.ts";
import { proxmoxAccess } from "./proxmox-access.ts";
import { rebuildLosesDisks } from "./rebuild-loses-disks.ts";
import { templateHostMissing } from "./template-host-missing.ts";

export const PROXMOX_RULES: readonly Rule[] = [
  imageArchive,
  cpuTooOld,
  templateHostMissing,
  rebuildLosesDisks,
  proxmoxAccess,
];
