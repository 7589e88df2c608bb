// The arguments of bpg/proxmox 0.111 that no key of a design stands for, with the provider's defaults.
import type { Arguments } from "../extra.ts";

const each = (value: Arguments[string], names: string): Arguments =>
  Object.fromEntries(names.split(" ").map((name) => [name, value]));

export const VM_ARGUMENTS: Arguments = {
  ...each(true, "acpi tablet_device reboot_after_update purge_on_destroy delete_unreferenced_disks_on_destroy"),
  ...each(false, "protection migrate reboot stop_on_destroy"),
  ...each(1800, "timeout_clone timeout_create timeout_migrate timeout_reboot timeout_shutdown_vm timeout_start_vm"),
  ...{ timeout_stop_vm: 300, keyboard_layout: "en-us", hook_script_file_id: null },
  agent: { trim: false, type: "virtio", timeout: "15m" },
  cpu: { architecture: null, flags: null, limit: 0, units: 0 },
  memory: { shared: 0, keep_hugepages: false },
  numa: [each(null, "device cpus memory hostnodes policy")],
  efi_disk: { type: "4m" },
  tpm_state: { version: "v2.0" },
  serial_device: [{ device: null }],
  vga: { memory: 16, clipboard: null },
  audio_device: each(null, "device driver"),
  watchdog: { enabled: false, action: "none", model: "i6300esb" },
  virtiofs: [{ mapping: null, cache: "auto", ...each(false, "direct_io expose_acl expose_xattr") }],
  smbios: each(null, "family manufacturer product serial sku version"),
  initialization: {
    ...each(null, "type user_data_file_id network_data_file_id vendor_data_file_id meta_data_file_id"),
    upgrade: true,
  },
};

export const DISK_ARGUMENTS: Arguments = {
  ...{ aio: "io_uring", serial: null, queues: 0 },
  speed: each(
    0,
    "iops_read iops_read_burstable iops_write iops_write_burstable read read_burstable write write_burstable",
  ),
};

export const NIC_ARGUMENTS: Arguments = { disconnected: false, queues: 0, rate_limit: 0, trunks: null };

export const PCI_ARGUMENTS: Arguments = {
  ...each(null, "device id mapping mdev rom_file"),
  ...each(false, "pcie rombar xvga"),
};

export const CONTAINER_ARGUMENTS: Arguments = {
  ...each(1800, "timeout_clone timeout_create timeout_update"),
  ...{ timeout_delete: 60, protection: false, hook_script_file_id: null },
  cpu: { architecture: "amd64", limit: 0, units: 0 },
  console: { enabled: true, tty_count: 2 },
  idmap: [each(null, "type container_id host_id size")],
  initialization: { entrypoint: null },
};

export const ROOT_ARGUMENTS: Arguments = { acl: false, quota: false, mount_options: null };
export const MOUNT_ARGUMENTS: Arguments = { ...ROOT_ARGUMENTS, read_only: false, shared: false };
export const VETH_ARGUMENTS: Arguments = { enabled: true, host_managed: false, rate_limit: 0 };
