import type { ArgumentEdit, Cost, CostTable, ResourceCosts } from "../../changes/change.ts";
import type { PlanObject } from "../../plan/plan.ts";
import { blocksOf } from "../planned.ts";

const live = (label: string): Cost => ({ effect: "live", label });
const remade = (label: string): Cost => ({ effect: "replace", replaces: true, label });

/** Proxmox names volumes itself, so the design's name for one is found by its device. */
function diskName(disk: PlanObject): string {
  return `@${disk.interface}`;
}

/** A restart, which on a cluster's member the apply leaves to its operator. */
function restart(label: string, unit?: Cost["unit"]): (edit: ArgumentEdit) => Cost | Cost[] {
  return ({ resource: { after } }) => {
    const cost: Cost = { effect: "restart", label, unit };
    const reason = `the apply leaves the restart to you: qm reboot ${after.values.vm_id}, one member at a time`;
    return after.values.reboot_after_update === false ? [cost, { effect: "restart", reason }] : cost;
  };
}

function oneDisk(edit: ArgumentEdit, old: PlanObject, disk: PlanObject): Cost[] {
  const differs = (field: string): boolean => edit.differs(old[field], disk[field]);
  const told = ["interface", "serial", "size", "datastore_id", "import_from", "file_id"];
  const others = Object.keys({ ...old, ...disk }).filter((field) => !told.includes(field) && differs(field));
  const name = `disk ${disk.serial}`;
  const costs: (Cost | false)[] = [
    differs("serial") && {
      effect: "manual",
      reason: `${name} takes over ${disk.interface} with the contents of disk ${old.serial}; for a blank one, first run qm disk unlink ${edit.resource.after.values.vm_id} --idlist ${disk.interface}`,
    },
    Number(disk.size) > Number(old.size) && { effect: "live", reason: `${name} ${old.size} GiB → ${disk.size} GiB` },
    Number(disk.size) < Number(old.size) && {
      effect: "manual",
      reason: `${name} cannot shrink from ${old.size} GiB to ${disk.size} GiB, so the apply fails: keep its size, or raise generation and lose every disk`,
    },
    differs("datastore_id") && {
      effect: "restart",
      reason: `${name} moves from ${old.datastore_id} to ${disk.datastore_id}`,
    },
    !(old.import_from ?? old.file_id) &&
      Boolean(disk.import_from ?? disk.file_id) && {
        effect: "new-only",
        reason: `${name} exists, and never gets its image`,
      },
    differs("file_id") && disk !== blocksOf(edit.after)[0] && remade(`${name}: file_id`),
    others.length > 0 && { effect: "restart", reason: `${name}: ${others.join(", ")} changed` },
  ];
  return costs.filter((cost) => cost !== false);
}

/** The provider knows a disk by its interface, and calls it an update when one goes. */
function disks(edit: ArgumentEdit): Cost[] {
  const byInterface = (list: PlanObject[]): Map<unknown, PlanObject> =>
    new Map(list.map((disk) => [disk.interface, disk]));
  const [before, after] = [byInterface(blocksOf(edit.before)), byInterface(blocksOf(edit.after))];
  const removed = [...before.values()].filter((disk) => !after.has(disk.interface));
  return [
    ...removed.map(
      (disk): Cost => ({
        effect: "data-loss",
        reason: `disk ${disk.serial} removed`,
        lostDisks: [diskName(disk)],
      }),
    ),
    ...[...after.values()].flatMap((disk): Cost[] => {
      const old = before.get(disk.interface);
      return old ? oneDisk(edit, old, disk) : [{ effect: "live", reason: `disk ${disk.serial} added` }];
    }),
  ];
}

/** The machine's link to a snippet is never updated, since that would replace the machine. */
function snippetLink(kind: "user" | "network"): (edit: ArgumentEdit) => Cost | null {
  return ({ before, after, resource }) => {
    const id = resource.after.values.vm_id;

    if (before === null)
      return { effect: "new-only", reason: kind === "user" ? "cloud-init settings added" : "routes added" };
    const reason = `its ${kind} snippet is deleted, and it cannot start again until you run qm set ${id} --delete cicustom`;
    return after === null ? { effect: "manual", reason } : null;
  };
}

/** A snippet's link is ignored only within a block that exists: one that arrives with its drive replaces the machine. */
function cloudInitDrive({ before, after }: ArgumentEdit): Cost {
  const [[old], [drive]] = [blocksOf(before), blocksOf(after)];
  if (old || !drive)
    return { effect: "restart", reason: drive ? "cloud-init drive changed" : "cloud-init drive removed" };
  const snippet = Object.entries(drive).some(([name, value]) => name.endsWith("_file_id") && value !== null);
  if (snippet) return { effect: "replace", replaces: true, reason: "it gains a cloud-init drive with a snippet" };
  return { effect: "restart", reason: "cloud-init drive added" };
}

function move({ before, after, resource }: ArgumentEdit): Cost {
  const { migrate, hostpci, vm_id: id } = resource.after.values;
  if (migrate === false) return remade("host");
  if (blocksOf(hostpci).length === 0) return { effect: "live", reason: `it migrates from ${before} to ${after}` };
  return {
    effect: "manual",
    reason: `it cannot migrate to ${after} while it runs with PCI devices: first qm shutdown ${id}`,
  };
}

const vm: ResourceCosts = {
  noun: "machine",
  disks: (resource) => blocksOf(resource.values.disk).map(diskName),
  leavesRestart: ({ values }) => values.reboot_after_update === false && values.started !== false,
  edits: {
    name: live("name"),
    description: live("description"),
    tags: live("tags"),
    pool_id: live("resource pool"),
    on_boot: live("autostart"),
    protection: live("protection"),
    startup: live("start order"),
    reboot_after_update: null,
    network_device: { effect: "live", reason: "interfaces changed" },
    cdrom: { effect: "live", reason: "CD changed" },
    started: ({ after }) => ({ effect: after ? "live" : "restart", reason: after ? "it starts" : "it stops" }),
    node_name: move,
    vm_id: remade("VM id"),
    amd_sev: remade("AMD SEV"),
    clone: { effect: "new-only", reason: "template changed" },
    disk: disks,
    "cpu.*.cores": restart("vCPUs"),
    "cpu.*.type": restart("CPU type"),
    "cpu.*.affinity": restart("pinned threads"),
    "memory.*.dedicated": restart("memory", "MiB"),
    "memory.*.hugepages": restart("huge pages"),
    "numa.*.memory": null,
    "numa.*.cpus": null,
    "numa.*.hostnodes": restart("NUMA node"),
    hostpci: restart("PCI devices"),
    machine: restart("machine type"),
    bios: restart("firmware"),
    boot_order: restart("boot order"),
    "agent.*.enabled": restart("agent"),
    "agent.*.wait_for_ip": null,
    efi_disk: { effect: "restart", reason: "EFI disk changed" },
    "efi_disk.*.type": (edit) => (edit.before === null || edit.after === null ? null : remade("EFI disk type")),
    "tpm_state.*.version": (edit) =>
      edit.before === null || edit.after === null ? restart("TPM")(edit) : remade("TPM version"),
    "initialization.*.type": remade("cloud-init type"),
    "initialization.*.meta_data_file_id": remade("meta-data snippet"),
    "initialization.*.vendor_data_file_id": remade("vendor-data snippet"),
    initialization: cloudInitDrive,
    "initialization.*.user_account": ({ before, after }) =>
      blocksOf(before).length === blocksOf(after).length
        ? { effect: "new-only", reason: "user or SSH keys changed" }
        : null,
    "initialization.*.ip_config": restart("addresses"),
    "initialization.*.user_data_file_id": snippetLink("user"),
    "initialization.*.network_data_file_id": snippetLink("network"),
    "initialization.*.dns": restart("DNS"),
    "initialization.*.ip_config.*.ipv4.*.address": restart("IPv4 address (cloud-init runs again)"),
    "initialization.*.ip_config.*.ipv6.*.address": restart("IPv6 address (cloud-init runs again)"),
    "initialization.*.ip_config.*.ipv4.*.gateway": restart("IPv4 gateway"),
    "initialization.*.ip_config.*.ipv6.*.gateway": restart("IPv6 gateway"),
    "": { effect: "restart" },
  },
};

const zone: ResourceCosts = { noun: "SDN zone", edits: { id: remade("name"), mtu: live("MTU") } };
const imageFile: ResourceCosts = {
  noun: "image file",
  attached: "new-only",
  replaced: "new-only",
  edits: { "": { effect: "new-only" } },
};

/** What each edit really does on Proxmox VE, whatever the provider's plan calls it. */
export const costs: CostTable = {
  proxmox_virtual_environment_vm: vm,
  "proxmox_virtual_environment_file.user_data": {
    noun: "cloud-init snippet",
    attached: null,
    replaced: null,
    edits: {
      source_raw: { effect: "new-only", reason: "cloud-init settings changed" },
      node_name: null,
      datastore_id: snippetStore,
    },
  },
  "proxmox_virtual_environment_file.network_config": {
    noun: "network snippet",
    attached: null,
    replaced: null,
    edits: {
      source_raw: { effect: "restart", reason: "network settings changed, which it reads when it next starts" },
      node_name: null,
      datastore_id: snippetStore,
    },
  },
  proxmox_virtual_environment_file: imageFile,
  proxmox_download_file: imageFile,
  proxmox_virtual_environment_firewall_options: {
    noun: "firewall",
    replaced: null,
    edits: { node_name: null, vm_id: null },
  },
  proxmox_virtual_environment_firewall_rules: {
    noun: "firewall rules",
    attached: null,
    replaced: null,
    edits: { node_name: null, vm_id: null, rule: { effect: "live", reason: "firewalls changed" } },
  },
  proxmox_virtual_environment_cluster_firewall_security_group: {
    noun: "security group",
    edits: { rule: { effect: "live", reason: "rules changed" } },
  },
  proxmox_sdn_zone_simple: { ...zone, attached: "replace" },
  proxmox_sdn_zone_vxlan: { ...zone, attached: "replace" },
  proxmox_sdn_vnet: { noun: "vnet", edits: { id: remade("name"), zone: null } },
  proxmox_sdn_subnet: { noun: "subnet" },
  proxmox_sdn_applier: { noun: "SDN reload", attached: null, replaced: null },
};

function snippetStore({ after, resource }: ArgumentEdit): Cost {
  const file = blocksOf(resource.after.values.source_raw)[0]?.file_name;
  return {
    effect: "manual",
    reason: `its snippet moves: point it at ${after}:snippets/${file} with qm set --cicustom`,
  };
}
