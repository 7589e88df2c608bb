import type { Rule } from "../support/rule.ts";
import { proxmoxAccess } from "./proxmox-access.ts";

export const PROXMOX_RULES: readonly Rule[] = [proxmoxAccess];
