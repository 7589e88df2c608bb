import type { PlatformDescriptor } from "../../core/descriptors.ts";
import { MiB } from "../../core/values.ts";
import { PLATFORM_LABELS } from "../names.ts";
import { blocks } from "./blocks.ts";
import { extra } from "./extra.ts";
import { isImportable, isInIsoFolder } from "./machines.ts";
import { fitName, nameFault } from "./names.ts";
import { cpuTooOld } from "./rules/cpu-too-old.ts";
import { hardware } from "./rules/hardware.ts";
import { limits } from "./rules/limits.ts";
import { proxmoxAccess } from "./rules/proxmox-access.ts";
import { rebuildLosesDisks } from "./rules/rebuild-loses-disks.ts";
import { templateHostMissing } from "./rules/template-host-missing.ts";
import { unsupported } from "./rules/unsupported.ts";
import { vmidDuplicate } from "./rules/vmid-duplicate.ts";
import { vmidInvalid } from "./rules/vmid-invalid.ts";
import { stretchNetwork, vxlan } from "./rules/vxlan.ts";
import { complete, record } from "./topology.ts";

const USUAL_HOST = "pve";

export const proxmox: PlatformDescriptor = {
  name: "proxmox",
  label: PLATFORM_LABELS.proxmox,
  title: "Proxmox",
  summary: "On a host or a cluster",
  blocks,
  extra,
  complete,
  rules: [
    vmidInvalid,
    vmidDuplicate,
    cpuTooOld,
    templateHostMissing,
    rebuildLosesDisks,
    proxmoxAccess,
    unsupported,
    ...limits,
    ...hardware,
    ...vxlan,
  ],
  isCloud: false,
  hasFirewalls: true,
  hasDeviceMappings: true,
  hasStartOrder: true,
  hasContainers: true,
  usualHost: USUAL_HOST,
  usualPool: "local-lvm",
  usualBridge: "vmbr0",
  limits: { disks: 31, interfaces: 32, devices: 16, mtu: 65520, leastMemory: 64 * MiB, needsWholeGiB: true },
  tags: { pattern: /^[a-z0-9_][a-z0-9_+.-]*$/i, rule: "Proxmox takes letters, digits, dots, +, - and _" },
  namesHosts: true,
  machinesOwnDisks: true,
  bindsPinnedMemory: true,
  usualBus: "scsi",
  diskDevice: (bus, slot, stated) => (typeof stated?.interface === "string" ? stated.interface : `${bus}${slot}`),
  isHostLocal: (network) => network.proxmox?.zone !== "vxlan",
  stretchNetwork,
  nameFault,
  fitName,
  templateOf({ proxmox: { template, template_name: name, host = null } = {} }) {
    if (template !== undefined) return { vmid: template, host };
    return name ? { vmid: null, name, host } : null;
  },
  canMakeDisk: (image, position) => isImportable(image) && (position === 0 || !isInIsoFolder(image)),
  cpuType: (machine) => machine.proxmox.cpu,
  ids: {
    noun: "VM id",
    key: "vmid",
    of: (machine) => machine.proxmox.vmid,
    isAssigned: (machine) => machine.proxmox.vmidOrigin === "assigned",
    first: ["proxmox", "first_vmid"],
  },
  record,
  siteOf: ({ proxmox }) => proxmox.endpoint?.replace(/^\w+:\/\/|(?::\d+)?(?:\/[^/].*|\/)?$/g, "") ?? null,
  recordedKeys: ["vmid"],
  heirOfUsualHost: (hosts) => hosts.find(([key, host]) => (host.name ?? key) === USUAL_HOST)?.[0],
};
