import { type Disk, formatCpuList, hasOwnRoutes, isInIsoFolder, type Machine, MiB, needsX86V3 } from "@topoform/model";
import { mebibytes, t, type Values } from "../../program/index.ts";
import { disksInOrder, wholeGib } from "../limits.ts";
import { RESTART_MEMBERS } from "../platform.ts";
import { guestValues, type MachineContext, nicValues, resolverValues } from "./guest.ts";
import { imageFile } from "./images.ts";
import { datastore, serialOf } from "./names.ts";

/** Proxmox's own cloud-init settings have no routes but the default one. */
export function needsNetworkSnippet(
  { networks, firstBoot }: Omit<MachineContext, "extras">,
  machine: Machine,
): boolean {
  return hasOwnRoutes(machine, networks) && firstBoot.networkConfig(machine) !== null;
}

function diskValues(context: MachineContext, machine: Machine, disk: Disk): Values {
  const image = imageFile(disk.image);
  return {
    id: serialOf(disk),
    interface: disk.device,
    datastore: datastore(context.topology, disk.pool),
    size_gib: wholeGib(context, machine, disk),
    [disk.image && isInIsoFolder(disk.image) ? "iso_folder_image" : "image"]: image,
    cache: disk.cache,
    discard: disk.discard === false ? "ignore" : null,
    ssd: disk.ssd || null,
    iothread: disk.iothread || null,
    backup: disk.proxmox.backup && null,
    replicate: disk.proxmox.replicate && null,
    ...context.extras.disk.valuesOf(disk.extra),
  };
}

/** The network first if it is asked for; then the disk, so that an installer gives way to what it installed. */
function bootOrder({ interfaces, disks, proxmox }: Machine): string[] {
  const network = interfaces.flatMap((nic, position) => (nic.boot ? [`net${position}`] : []));
  return [...network, ...disks.slice(0, 1).map((disk) => disk.device), ...(proxmox.cdDrive ? [proxmox.cdSlot] : [])];
}

function firstBootValues(context: MachineContext, machine: Machine): Values {
  const { firstBoot, topology } = context;
  const snippet = machine.cloudInit !== null && firstBoot.needsUserData(machine);
  const networkSnippet = needsNetworkSnippet(context, machine);
  const addressed =
    machine.interfaces.findLastIndex(({ ipv4, ipv6 }) => ipv4.mode !== "none" || ipv6.mode !== "none") + 1;
  const slot = machine.proxmox.cloudInitSlot;
  return {
    cloud_init_on_ide: slot === "ide2",
    cloud_init_drive: slot === "ide2" ? null : slot,
    addressed_interfaces: addressed < machine.interfaces.length ? addressed : null,
    ...resolverValues(context, machine),
    ...(machine.cloudInit &&
      !snippet && { user: firstBoot.user, ssh_keys: firstBoot.sshKeys(), password: firstBoot.password() }),
    user_snippet: snippet,
    cloud_config: snippet ? firstBoot.cloudConfig(machine) : null,
    network_config: networkSnippet ? firstBoot.networkConfig(machine) : null,
    snippet_datastore: snippet || networkSnippet ? topology.proxmox.snippetStore : null,
  };
}

function cpuType({ firstBoot }: MachineContext, machine: Machine): string | null {
  if (machine.proxmox.cpu !== null) return machine.proxmox.cpu;
  if (firstBoot.nested(machine)) return "host";
  return machine.defaults >= 2 && needsX86V3(machine.disks[0]?.image) ? "x86-64-v3" : null;
}

/**
 * The provider shuts a machine down only if its agent is switched on, and otherwise cuts its power. Proxmox presses
 * the power button where no agent answers, so it is on for all. Switching it on takes a restart, though: an older
 * machine gets it only as it stops, and no apply restarts it.
 */
function powerValues({ root }: MachineContext, { agent, defaults, running, cluster }: Machine): Values {
  const shutsDown = agent || defaults >= 2;
  // An apply restarts machines all at once, which would take a whole cluster down.
  const help = "Whether an apply may restart a cluster's members. Set it only for an apply that targets one member.";
  const mayRestart = shutsDown && (cluster === null || root.input(RESTART_MEMBERS, t.bool, help, { default: false }));
  return { agent: shutsDown || !running, restart_on_change: mayRestart };
}

function hardwareValues(machine: Machine): Values {
  const { cpus, sockets, minMemory, video, proxmox } = machine;
  return {
    sockets,
    cores_per_socket: sockets && cpus && cpus / sockets,
    online_cpus: proxmox.onlineCpus,
    numa: proxmox.numa,
    min_memory_mib: minMemory && mebibytes(minMemory),
    hotplug: proxmox.hotplug.join(",") || "0",
    os_type: proxmox.osType,
    secure_boot: machine.secureBoot,
    tpm: machine.tpm,
    scsi_controller: proxmox.scsiController,
    video: video === "vga" ? "std" : video,
    rng: machine.rng,
    usb: machine.usb.map(({ device, mapping, usb3 }) => ({ host: device, mapping, usb3 })),
  };
}

/** The arguments of the machine module for one machine. */
export function machineArguments(context: MachineContext, machine: Machine): Values {
  const { topology, firstBoot, images } = context;
  const { pin, proxmox } = machine;
  const [boot] = machine.disks;
  const template = boot?.image?.template;
  const configured = machine.cloudInit !== null || firstBoot.networkConfig(machine) !== null;
  // The provider manages one CD drive.
  const disc = machine.iso ?? machine.drivers;
  const usesFiles = [disc, ...machine.disks.map((disk) => disk.image)].some((each) => each && !each.template);
  return {
    ...guestValues(context, machine),
    ...hardwareValues(machine),
    cpu_type: cpuType(context, machine),
    pinned_threads: pin && formatCpuList(pin.threads),
    numa_nodes: pin?.numaNodes.join(";") || null,
    hugepages_mib: machine.hugepages && machine.hugepages / MiB,
    machine_type: proxmox.machine,
    uefi: machine.firmware === "uefi",
    datastore: machine.disks.length === 0 ? datastore(topology) : null,
    images: usesFiles ? images.files : null,
    template_id: template?.vmid,
    template_name: template?.name,
    template_host: template?.host && (topology.hosts.find((host) => host.key === template.host)?.name ?? template.host),
    disks: disksInOrder(machine).map((disk) => diskValues(context, machine, disk)),
    iso: imageFile(disc),
    empty_cd_drive: proxmox.cdDrive && disc === null,
    cd_drive: proxmox.cdDrive ? proxmox.cdSlot : null,
    interfaces: machine.interfaces.map((nic) => ({
      ...nicValues(context, machine, nic, configured),
      model: nic.model === "virtio" ? null : nic.model,
    })),
    boot_order: bootOrder(machine),
    devices: machine.devices.map(({ pci, mapping }) => ({ address: pci, mapping })),
    pcie: machine.devices.length > 0 && (proxmox.machine?.includes("q35") ?? false),
    cloud_init: configured,
    ...(configured && firstBootValues(context, machine)),
    ...powerValues(context, machine),
  };
}
