import { type ArgumentEdit, type Cost, costing, live, type ResourceCosts, remade } from "../../changes/change.ts";
import type { PlanValue } from "../../plan/plan.ts";
import { unknownsIn } from "../../plan/unknowns.ts";
import { blocksOf } from "../planned.ts";
import { CLOUD_INIT_EDITS, renaming } from "./cloud-init-costs.ts";
import { diskCosts, diskName } from "./disk-costs.ts";
import { atNextStart, changes, leftBehind, powerCut, RESTARTING, vmId, wasRunning, whileStopped } from "./restarts.ts";

function restart(label: string, unit?: Cost["unit"]): (edit: ArgumentEdit) => Cost[] {
  return (edit) => atNextStart(edit, { label, unit });
}

function isoOf(cdrom: PlanValue | undefined): PlanValue {
  return blocksOf(cdrom)[0]?.file_id ?? "none";
}

/** A baseline of release 0.1 names the ISO by the resource that brings it, whose key ends in the file's name. */
function cd({ before, after }: ArgumentEdit): Cost | null {
  const file = `${isoOf(after)}`.split("/").at(-1);
  const same = unknownsIn(isoOf(before)).some(({ $unknown }) => `${$unknown.sources}`.includes(`${file}"]`));
  return same ? null : { effect: "live", reason: "CD changed" };
}

/** Why the ISO in its drive keeps it on its host, if it does. The provider migrates before it ejects anything. */
function heldByIso({ before, resource }: ArgumentEdit): Cost | null {
  const iso = isoOf(resource.before.values.cdrom);
  const remedy = "remove its iso and apply, then move it";
  if (iso === "none") return null;
  return `${iso}`.startsWith("local:")
    ? { effect: "refused", reason: `it cannot migrate with an ISO that only ${before} has: ${remedy}` }
    : { effect: "manual", reason: `it can migrate only if its ISO is on shared storage; if not, ${remedy}` };
}

function move(edit: ArgumentEdit): Cost {
  const { before, after, resource } = edit;
  if (resource.after.values.migrate === false) return remade("host");
  const reason = `it migrates from ${before} to ${after}`;
  const devices = blocksOf(resource.before.values.hostpci);
  if (!changes(edit, "hostpci") && devices.some(({ id }) => id))
    return { effect: "refused", reason: `it cannot migrate with a device of ${before}: use a PCI mapping` };
  if (!changes(edit, "usb") && blocksOf(resource.before.values.usb).some(({ host }) => host && host !== "spice"))
    return { effect: "refused", reason: `it cannot migrate with a USB device of ${before}: use a USB mapping` };
  const held = heldByIso(edit);
  if (held) return held;
  // The provider first takes away the devices and NUMA nodes that change.
  const stripped = ["hostpci", "numa", "usb"].some(
    (name) => changes(edit, name) && blocksOf(resource.before.values[name]).length > 0,
  );
  if (stripped) return whileStopped(edit, reason);
  const mapped = blocksOf(resource.before.values.usb).filter(({ mapping }) => mapping);
  if (devices.length + mapped.length === 0 || !wasRunning(edit)) return { effect: "live", reason };
  const remedy = `first run qm shutdown ${vmId(edit)}`;
  return { effect: "manual", reason: `it cannot migrate to ${after} while it runs with the host's devices: ${remedy}` };
}

/** Proxmox changes a NIC's bridge, VLAN or firewall in place. Anything else takes another device. */
function interfaces(edit: ArgumentEdit): Cost[] {
  const [old, next] = [blocksOf(edit.before), blocksOf(edit.after)];
  const replugged = (field: string): boolean => next.some((nic, at) => edit.differs(old[at]?.[field], nic[field]));
  const reason = "interfaces changed";
  if (old.length === next.length && !["mac_address", "mtu", "model", "queues"].some(replugged))
    return [{ effect: "live", reason }];
  if (!/network|1/.test(`${edit.resource.before.values.hotplug ?? "network"}`)) return atNextStart(edit, { reason });
  return [{ effect: "manual", reason: `${reason}, and are plugged in anew: afterwards run qm reboot ${vmId(edit)}` }];
}

function efiDisk(edit: ArgumentEdit): Cost | Cost[] {
  const [[old], [disk]] = [blocksOf(edit.before), blocksOf(edit.after)];
  if (!disk) return leftBehind(edit, "its EFI disk", ["efidisk0"]);
  if (old && edit.differs(old.datastore_id, disk.datastore_id)) return whileStopped(edit, "its EFI disk moves");
  const rekeyed = old && Boolean(old.pre_enrolled_keys) !== Boolean(disk.pre_enrolled_keys);
  if (!rekeyed) return atNextStart(edit, { reason: "EFI disk changed" });
  return atNextStart(edit, { reason: "secure boot changes, on a new EFI disk without its boot entries and keys" });
}

function tpm(edit: ArgumentEdit): Cost[] {
  const stopped = whileStopped(edit, "TPM changed");
  if (blocksOf(edit.after).length > 0) return [stopped];
  return [stopped, { effect: "data-loss", reason: "its TPM is removed, with any key that unlocks its disks" }];
}

/** The provider restarts a VM for any edit to its agent's block, even one that only tells it whether to wait. */
function waiting(edit: ArgumentEdit): Cost[] | null {
  const [[old], [next]] = [blocksOf(edit.before), blocksOf(edit.after)];
  return old && next ? atNextStart(edit, { reason: "the wait for its address changes" }) : null;
}

function resourcePool(edit: ArgumentEdit): Cost {
  if (edit.after !== null) return live("resource pool");
  const command = `pveum pool modify ${edit.before} --vms ${vmId(edit)} --delete 1`;
  return { effect: "manual", reason: `the provider leaves it in resource pool ${edit.before}: run ${command}` };
}

/** Arguments that only tell the provider how to go about its work. */
const PROVIDER_ONLY = `delete_unreferenced_disks_on_destroy migrate purge_on_destroy reboot reboot_after_update
  stop_on_destroy timeout_clone timeout_create timeout_migrate timeout_reboot timeout_shutdown_vm timeout_start_vm
  timeout_stop_vm`;

export const MACHINE_COSTS: ResourceCosts = {
  noun: "machine",
  // An adopted machine has disks, whether or not its design knows them.
  disks: ({ values, adopted }) => (adopted && !values.disk ? ["@boot"] : blocksOf(values.disk).map(diskName)),
  leavesRestart: ({ values }) => values.reboot_after_update === false && values.started !== false,
  edits: {
    ...costing(null, PROVIDER_ONLY),
    ...Object.fromEntries(RESTARTING.map((name) => [name, restart(name.replaceAll("_", " "))])),
    ...CLOUD_INIT_EDITS,
    name: renaming,
    description: live("description"),
    tags: live("tags"),
    pool_id: resourcePool,
    on_boot: live("autostart"),
    protection: live("protection"),
    startup: live("start order"),
    hook_script_file_id: live("hook script"),
    smbios: restart("SMBIOS"),
    hotplug: (edit) => (/cpu|memory/.test(`${edit.before} ${edit.after}`) ? restart("hot-plugging")(edit) : null),
    network_device: interfaces,
    cdrom: cd,
    started: (edit) =>
      edit.after
        ? { effect: "live", reason: "it starts" }
        : (powerCut(edit) ?? { effect: "restart", reason: "it shuts down" }),
    node_name: move,
    vm_id: remade("VM id"),
    amd_sev: remade("AMD SEV"),
    clone: { effect: "new-only", reason: "template changed" },
    "clone.*.datastore_id": null,
    disk: diskCosts,
    "cpu.*.cores": restart("vCPUs"),
    "cpu.*.sockets": restart("sockets"),
    "memory.*.floating": restart("least memory", "MiB"),
    "operating_system.*.type": restart("OS type"),
    scsi_hardware: restart("SCSI controller"),
    usb: restart("USB devices"),
    vga: restart("display"),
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
    "agent.*.enabled": (edit) => (wasRunning(edit) && !changes(edit, "started") ? restart("agent")(edit) : null),
    "agent.*.wait_for_ip": waiting,
    efi_disk: efiDisk,
    "efi_disk.*.type": (edit) => (edit.before === null || edit.after === null ? null : remade("EFI disk type")),
    tpm_state: tpm,
    "tpm_state.*.version": (edit) => (edit.before === null || edit.after === null ? null : remade("TPM version")),
  },
};
