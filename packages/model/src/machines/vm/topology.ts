import type { Resolution } from "../../core/descriptors.ts";
import type { DiskDesign, InterfaceDesign, MachineDesign } from "../../core/design/design.ts";
import { WINDOWS_DEFAULTS } from "../../core/resolve/defaults.ts";
import { statedInterface } from "../../core/resolve/interfaces.ts";
import { byKey } from "../../core/resolve/maps.ts";
import type { ImageSource } from "../../core/resolve/topology.ts";
import type { MachineKindParts } from "../../core/values.ts";

declare module "../../core/values.ts" {
  interface MachineKindParts {
    /** Page size. */
    hugepages: number | null;
    iso: ImageSource | null;
    drivers: ImageSource | null;
    firmware: "bios" | "uefi";
    secureBoot: boolean;
    tpm: boolean;
    agent: boolean;
    /** Null leaves the layout of its vCPUs to the platform. */
    sockets: number | null;
    /** Null without ballooning. */
    minMemory: number | null;
    video: NonNullable<MachineDesign["video"]> | null;
    rng: boolean;
    /** A device is `VENDOR:PRODUCT` in lower case, a port such as `4-1`, or `spice`. */
    usb: { device: string | null; mapping: string | null; usb3: boolean }[];
    /** It takes the defaults that suit Windows. An older Windows machine keeps those that it was built with. */
    suitsWindows: boolean;
  }
  interface DiskKindParts {
    bus: Bus;
    slot: number;
    /** Such as `vda` or `scsi0`. */
    device: string;
    /** Null leaves these two to the platform. */
    cache: NonNullable<DiskDesign["cache"]> | null;
    discard: boolean | null;
    ssd: boolean;
    iothread: boolean;
  }
  interface InterfaceKindParts {
    model: NonNullable<InterfaceDesign["model"]>;
  }
}

function firmwareOf(stated: MachineDesign, suitsWindows: boolean) {
  const firmware = stated.firmware ?? (suitsWindows || stated.secure_boot ? "uefi" : "bios");
  // Windows 11 installs on nothing less.
  const isStrict = suitsWindows && firmware === "uefi";
  return { firmware, secureBoot: stated.secure_boot ?? isStrict, tpm: stated.tpm ?? isStrict };
}

export function complete({ topology, platform, machines }: Resolution): void {
  const images = byKey(topology.images);
  const source = (key = ""): ImageSource | null => images.get(key)?.source ?? null;
  for (const { machine, spec } of machines) {
    const { settings } = spec;
    const suitsWindows =
      !platform.isCloud &&
      machine.os === "windows" &&
      (settings.os !== undefined || machine.defaults >= WINDOWS_DEFAULTS);
    Object.assign(machine, {
      hugepages: settings.hugepages ?? null,
      iso: source(settings.iso),
      drivers: source(settings.drivers),
      ...firmwareOf(settings, suitsWindows),
      agent: settings.agent ?? false,
      sockets: settings.sockets ?? null,
      minMemory: settings.min_memory ?? null,
      video: settings.video ?? null,
      rng: settings.rng ?? false,
      usb: (settings.usb ?? []).map(({ device, mapping = null, usb3 = false }) => ({
        device: device?.toLowerCase() ?? null,
        mapping,
        usb3,
      })),
      suitsWindows,
    } satisfies Partial<MachineKindParts>);

    // An image brings its drivers, and Windows' own installer has none for virtio.
    const lacksVirtio = suitsWindows && !machine.disks[0]?.image;
    for (const [position, disk] of machine.disks.entries()) {
      const stated = settings.disks?.[position] ?? {};
      const { bus = lacksVirtio ? "sata" : platform.usualBus, slot = disk.number } = stated;
      const { cache = null, discard = null, ssd = false, iothread = false } = stated;
      Object.assign(disk, {
        bus,
        slot,
        device: platform.diskDevice(bus, slot, disk.extra),
        cache,
        discard,
        ssd,
        iothread,
      });
    }
    for (const nic of machine.interfaces)
      nic.model = statedInterface(spec, nic).model ?? (lacksVirtio ? "e1000e" : "virtio");
  }
}
