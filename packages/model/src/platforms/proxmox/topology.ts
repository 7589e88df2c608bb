import type { Resolution } from "../../core/descriptors.ts";
import type { Assigned } from "../../core/resolve/assigned/record.ts";
import { statedInterface } from "../../core/resolve/interfaces.ts";
import { own } from "../../core/resolve/maps.ts";
import { valueIn } from "../../core/resolve/overrides.ts";
import type { Topology } from "../../core/resolve/topology.ts";
import { usualCdSlot, usualCloudInitSlot, usualController, usualSystem } from "./usual.ts";
import { assignVmids } from "./vmids.ts";

declare module "../../core/resolve/topology.ts" {
  interface Topology {
    proxmox: {
      endpoint: string | null;
      insecure: boolean;
      takenVmids: number[];
      importStore: string;
      snippetStore: string;
    };
  }
  interface Network {
    proxmox: { zone: "simple" | "vxlan" };
  }
  interface Machine {
    proxmox: {
      vmid: number | null;
      vmidOrigin: Origin | null;
      machine: string | null;
      cpu: string | null;
      resourcePool: string | null;
      /** It has an ISO, or has had one since it was built. */
      cdDrive: boolean;
      /** Null for a container whose template does not tell. */
      osType: string | null;
      /** Null for Proxmox's usual one. */
      scsiController: string | null;
      /** Where those drives are, if it has them. */
      cdSlot: string;
      cloudInitSlot: string;
      hotplug: string[];
      numa: boolean;
      onlineCpus: number | null;
    };
  }
  interface Disk {
    proxmox: { backup: boolean; replicate: boolean };
  }
  interface Interface {
    proxmox: { firewall: boolean };
  }
}

export function complete(resolution: Resolution): void {
  const { design, platform, topology, machines } = resolution;
  topology.proxmox = {
    endpoint: design.proxmox?.endpoint ?? null,
    insecure: design.proxmox?.insecure ?? false,
    takenVmids: design.proxmox?.taken_vmids ?? [],
    importStore: design.proxmox?.import_store ?? "local",
    snippetStore: design.proxmox?.snippet_store ?? "local",
  };
  for (const network of topology.networks) {
    const zone = own(design.networks, network.key)?.proxmox?.zone ?? design.defaults?.network?.proxmox?.zone;
    network.proxmox = { zone: zone ?? "simple" };
  }
  for (const { machine, spec, record } of machines) {
    const { proxmox: stated = {}, iso, drivers, disks } = spec.settings;
    const { hotplug = ["disk", "usb"] } = stated;
    // Every Windows type starts with w.
    const isWindows = String(valueIn(machine.extra, "operating_system.type") ?? stated.os_type).startsWith("w");
    if (isWindows) machine.os = own(design.images, machine.disks[0]?.image?.key ?? "")?.os ?? "windows";
    const scsiController = stated.scsi_controller ?? usualController(machine);
    machine.proxmox = {
      vmid: null,
      vmidOrigin: null,
      machine: stated.machine ?? (machine.suitsWindows && machine.firmware === "uefi" ? "q35" : null),
      cpu: stated.cpu ?? null,
      resourcePool: stated.resource_pool ?? null,
      cdDrive: (iso ?? drivers) !== undefined || (record?.generation === machine.generation && record.cdDrive),
      osType: stated.os_type ?? usualSystem(machine),
      scsiController,
      cdSlot: stated.cd_drive ?? usualCdSlot(machine),
      cloudInitSlot: stated.cloud_init_drive ?? usualCloudInitSlot(machine, scsiController),
      hotplug,
      numa: stated.numa ?? hotplug.includes("memory"),
      onlineCpus: stated.online_cpus ?? null,
    };
    for (const [position, disk] of machine.disks.entries()) {
      const { backup = true, replicate = true } = disks?.[position]?.proxmox ?? {};
      disk.proxmox = { backup, replicate };
    }
    for (const nic of machine.interfaces)
      nic.proxmox = { firewall: statedInterface(spec, nic).proxmox?.firewall ?? nic.firewalls.length > 0 };
  }
  if (platform.name === "proxmox") assignVmids(resolution);
}

export function record(assigned: Assigned, { machines }: Topology, withStated: boolean): void {
  for (const { id, proxmox } of machines) {
    const line = assigned.machines.get(id);
    if (!line) continue;
    line.cdDrive = proxmox.cdDrive;
    if (withStated || proxmox.vmidOrigin !== "stated") line.vmid = proxmox.vmid ?? undefined;
  }
}
