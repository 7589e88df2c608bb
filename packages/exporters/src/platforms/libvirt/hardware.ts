// The arguments of the machine module that say what a machine is built of.
import { driveName, type Host, type ImageSource, type Machine, type Topology } from "@topoform/model";
import { mebibytes, type Values } from "../../program/index.ts";
import { hasThread } from "./disks.ts";
import { homePool, imageLabel } from "./images.ts";

/** Display adapters, with the defaults that libvirt fills in. */
export const VGA = { type: "vga", vram: 16384, heads: 1, primary: "yes", ram: null, vga_mem: null };
const ADAPTERS: Record<NonNullable<Machine["video"]>, Values> = {
  vga: VGA,
  cirrus: { ...VGA, type: "cirrus" },
  qxl: { ...VGA, type: "qxl", vram: 65536, ram: 65536, vga_mem: 16384 },
  virtio: { ...VGA, type: "virtio", vram: null },
  none: { type: "none" },
};

/** The host's UEFI firmware and its template of variables. Null for BIOS. */
export function firmwareFiles(
  { firmware, secureBoot }: Machine,
  { libvirt }: Host,
): { code: string; vars: string } | null {
  if (firmware === "bios") return null;
  return secureBoot
    ? { code: libvirt.secureBootCode, vars: libvirt.secureBootVars }
    : { code: libvirt.uefiCode, vars: libvirt.uefiVars };
}

/** Gives each CD drive the name that it usually has, or the next that no disk or drive has taken. */
function driveNamer({ disks }: Machine): (prefix: string, usual: number) => string {
  const taken = new Set(disks.map(({ device }) => device));
  return (prefix, usual) => {
    let number = usual;
    while (taken.has(driveName(prefix, number))) number++;
    taken.add(driveName(prefix, number));
    return driveName(prefix, number);
  };
}

/** The first-boot drive and the discs. `order` gives a disc's place in the boot order. */
export function driveArguments(machine: Machine, topology: Topology, order: (disc: object) => number | null): Values {
  const { iso, drivers, libvirt, suitsWindows, disks } = machine;
  const nameOf = driveNamer(machine);
  // Installers may lack virtio drivers, so a disc goes on the chipset's own bus.
  const chipsets = (usual: number) =>
    libvirt.machine.includes("q35")
      ? { bus: "sata", device: nameOf("sd", usual) }
      : { bus: "ide", device: nameOf("hd", usual + 1) };
  const disc = (source: ImageSource, usual: number): Values => ({
    image: imageLabel(source),
    pool: homePool(machine, topology),
    ...chipsets(usual),
  });
  // Cloud kernels may have no SATA driver, and Windows may have none for virtio.
  const hasVirtio = !suitsWindows && libvirt.scsiController === "virtio-scsi";
  const firstBoot = hasVirtio ? { bus: "scsi", device: nameOf("sd", 0) } : chipsets(0);
  return {
    first_boot_bus: firstBoot.bus,
    first_boot_device: firstBoot.device,
    iso: iso && { ...disc(iso, 1), boot_order: order(iso) },
    drivers: drivers && disc(drivers, 2),
    scsi_controller: disks.some(({ bus }) => bus === "scsi") ? libvirt.scsiController : null,
  };
}

function usbArguments(device: string): Values {
  const [vendor, product] = device.split(":").map((id) => `0x${id}`);
  return { vendor, product };
}

export function boardArguments(machine: Machine): Values {
  const { cpus, sockets, minMemory } = machine;
  const usb = machine.usb.flatMap(({ device }) => (device ? [usbArguments(device)] : []));
  return {
    topology: sockets && cpus && { sockets, cores: cpus / sockets },
    min_memory_mib: minMemory && mebibytes(minMemory),
    io_thread: machine.disks.some(hasThread),
    secure_boot: machine.secureBoot,
    tpm: machine.tpm,
    video: machine.video ? ADAPTERS[machine.video] : machine.suitsWindows ? VGA : null,
    rng: machine.rng,
    usb_devices: usb.length > 0 ? usb : null,
    windows: machine.suitsWindows,
  };
}
