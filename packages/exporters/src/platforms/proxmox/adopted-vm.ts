import { type Disk, formatCpuList, GiB, type Machine, MiB } from "@topoform/model";
import { mebibytes, type Values } from "../../program/index.ts";
import { disksInOrder } from "../limits.ts";
import {
  type AdoptedContext,
  type AdoptedKind,
  networkSettings,
  nicArguments,
  partBlock,
  unlessUsual,
} from "./adopted.ts";
import { datastore, VM } from "./names.ts";

/** The provider reads a part of a GiB as nothing. */
const gibibytes = ({ size }: Disk): number => Math.floor((size ?? 0) / GiB);

function diskBlock(context: AdoptedContext, disk: Disk): Values {
  return partBlock(context, VM, "disk", disk, {
    interface: disk.device,
    datastore_id: datastore(context.topology, disk.pool),
    size: gibibytes(disk),
    // Unset, a disk would inherit the volume of whichever was at its place in the list.
    path_in_datastore: `${gibibytes(disk)}`,
    ...{
      cache: disk.cache,
      discard: disk.discard ? "on" : null,
      ssd: disk.ssd || null,
      iothread: disk.iothread || null,
    },
    ...{ backup: disk.proxmox.backup && null, replicate: disk.proxmox.replicate && null },
  });
}

function processorAndMemory({ cpus, sockets, memory, minMemory, hugepages, pin, proxmox }: Machine): Values {
  const cpu = {
    ...{ cores: cpus && cpus / (sockets ?? 1), sockets, type: proxmox.cpu, hotplugged: proxmox.onlineCpus },
    ...{ numa: proxmox.numa || null, affinity: pin && formatCpuList(pin.threads) },
  };
  const rest = { floating: minMemory && mebibytes(minMemory), hugepages: hugepages && `${hugepages / MiB}` };
  const isUsual = memory === null || (memory === 512 * MiB && !unlessUsual(rest));
  return {
    cpu: cpus === null ? null : unlessUsual(cpu, { cores: 1, type: "qemu64" }),
    memory: isUsual ? null : { dedicated: mebibytes(memory), ...rest },
  };
}

function args(context: AdoptedContext, machine: Machine): Values {
  const { proxmox, video } = machine;
  const hotplug = proxmox.hotplug.join();
  const nics = machine.interfaces.map((nic) =>
    partBlock(context, VM, "network_device", nic, {
      ...nicArguments(context, nic),
      model: nic.model === "virtio" ? null : nic.model,
    }),
  );
  return {
    name: machine.name,
    on_boot: machine.autostart,
    machine: proxmox.machine,
    bios: machine.firmware === "uefi" ? "ovmf" : null,
    scsi_hardware: proxmox.scsiController,
    // That is a design's default, and says nothing of a machine that exists.
    hotplug: hotplug === "disk,usb" ? null : hotplug,
    // The provider's default, with which another host makes it anew.
    migrate: false,
    operating_system: unlessUsual({ type: proxmox.osType }, { type: "other" }),
    agent: unlessUsual({ enabled: machine.agent }),
    ...processorAndMemory(machine),
    disk: machine.disks.every(gibibytes) ? disksInOrder(machine).map((disk) => diskBlock(context, disk)) : [],
    network_device: nics,
    hostpci: machine.devices.map(({ pci, mapping }, place) => ({
      ...{ device: `hostpci${place}`, id: pci, mapping },
      ...{ pcie: proxmox.machine?.includes("q35") ?? false, rombar: true },
    })),
    usb: machine.usb.map(({ device, mapping, usb3 }) => ({ host: device, mapping, usb3: usb3 || null })),
    vga: video && video !== "vga" ? { type: video } : null,
    rng: machine.rng ? [{ source: "/dev/urandom" }] : [],
    initialization: networkSettings(context, machine),
  };
}

export const ADOPTED_VM: AdoptedKind = {
  type: VM,
  args,
  unstated: [
    "cdrom",
    "efi_disk",
    "tpm_state",
    "smbios",
    ...[
      "user_account",
      "type",
      "upgrade",
      "user_data_file_id",
      "network_data_file_id",
      "vendor_data_file_id",
      "meta_data_file_id",
    ].map((name) => `initialization.${name}`),
  ],
  frozen: ({ disks }) =>
    disks.flatMap(({ image }, place) =>
      image && !image.template ? [`disk.${place}.file_id`, `disk.${place}.import_from`] : [],
    ),
  partly: ["agent", "initialization"],
};
