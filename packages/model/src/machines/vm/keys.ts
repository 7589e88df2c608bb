import { group, list, shorthand } from "../../core/design/schema/collections.ts";
import { choice, flag, integer, matching, reference, size, text } from "../../core/design/schema/scalars.ts";
import { type Extensions, hasHosts, onlyOn } from "../../core/design/schema/schema.ts";
import { BUSES } from "../../core/values.ts";

const USB_DEVICE = /^([\da-f]{4}:[\da-f]{4}|\d+-\d+(\.\d+)*|spice)$/i;

function usbDevice(extensions: Extensions) {
  return shorthand(
    "device",
    group("A USB device: its id alone, or these keys.", {
      device: matching(
        USB_DEVICE,
        "a vendor and product, such as 046d:c52b, or a port, such as 4-1",
        "Its vendor and product as lsusb shows them, or the host's port, such as 4-1.",
        { example: "046d:c52b" },
      ),
      mapping: text(
        "A resource mapping of the hosts' cluster.",
        onlyOn(extensions, (each) => each.hasDeviceMappings),
      ),
      usb3: flag("Plug it into a USB 3 port.", { default: false }),
    }),
  );
}

/** The keys of a virtual machine's hardware. On a cloud, the flavor and the image decide all of it. */
export function keys(extensions: Extensions) {
  const own = onlyOn(extensions, hasHosts);
  return {
    node: {
      hugepages: size("Back its memory with pages of this size.", { example: "2 MiB", ...own }),
      iso: reference("images", "An image to put in its CD drive."),
      drivers: reference("images", "An ISO of drivers, such as virtio-win, for a second CD drive.", own),
      firmware: choice(["bios", "uefi"], "What it boots with.", { default: "bios; uefi for Windows or secure boot" }),
      secure_boot: flag("UEFI boots only what Microsoft's keys sign.", { default: "for Windows on UEFI", ...own }),
      tpm: flag("Give it an emulated TPM 2.0.", { default: "for Windows on UEFI", ...own }),
      agent: flag("The guest runs the QEMU guest agent.", { default: false }),
      sockets: integer("How many sockets its vCPUs are split over.", { min: 1, max: 16, example: "2", ...own }),
      min_memory: size("Ballooning: the memory that it keeps when the host takes some back.", {
        default: "no ballooning",
        example: "1 GiB",
        ...own,
      }),
      video: choice(["vga", "qxl", "virtio", "cirrus", "none"], "Its display adapter.", {
        default: "the platform's",
        ...own,
      }),
      rng: flag("Feed it random numbers from the host.", { default: false, ...own }),
      usb: list(usbDevice(extensions), { help: "USB devices of the host to pass through.", ...own }),
    },
    disk: {
      bus: choice(BUSES, "What it is attached to.", {
        default: "the platform's; sata where Windows is installed on a blank disk",
        ...own,
      }),
      slot: integer("Its place on that bus, from 0.", {
        min: 0,
        max: 254,
        default: "its number, kept for life",
        ...own,
      }),
      cache: choice(["none", "writeback", "writethrough", "directsync", "unsafe"], "How the host caches it.", {
        default: "the platform's",
        ...own,
      }),
      discard: flag("Give the space that the guest frees back to the pool.", { default: "the platform's", ...own }),
      ssd: flag("The guest sees a solid-state drive. Not on virtio.", { default: false, ...own }),
      iothread: flag("Serve it from a thread of its own.", { default: false, ...own }),
    },
    interface: {
      model: choice(["virtio", "e1000", "e1000e", "rtl8139", "vmxnet3"], "The card that the guest sees.", {
        default: "virtio; e1000e where Windows is installed on a blank disk",
        ...own,
      }),
    },
  };
}

type Keys = ReturnType<typeof keys>;
type NodeKeys = Keys["node"];
type DiskKeys = Keys["disk"];
type InterfaceKeys = Keys["interface"];

declare module "../../core/values.ts" {
  interface MachineKindKeys extends NodeKeys {}
  interface DiskKindKeys extends DiskKeys {}
  interface InterfaceKindKeys extends InterfaceKeys {}
}
