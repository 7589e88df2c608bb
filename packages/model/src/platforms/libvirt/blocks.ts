import { map } from "../../core/design/schema/collections.ts";
import { choice, text } from "../../core/design/schema/scalars.ts";
import type { Blocks } from "../../core/design/schema/schema.ts";

/** The keys of a design's `libvirt` blocks. */
export const blocks = {
  host: {
    uri: text("How the provider connects.", { default: "qemu:///system", example: "qemu+ssh://root@kvm-1/system" }),
    uefi_code: text("The host's UEFI firmware image.", { default: "Debian's path" }),
    uefi_vars: text("The host's template of UEFI variables.", { default: "Debian's path" }),
    secure_boot_code: text("The host's UEFI firmware image for secure boot.", { default: "Debian's path" }),
    secure_boot_vars: text("The host's template of UEFI variables with Microsoft's keys.", {
      default: "Debian's path",
    }),
  },
  pool: {
    path: text("Its directory on the host.", { example: "/var/lib/libvirt/lab", unique: true }),
  },
  node: {
    type: choice(["kvm", "qemu"], "Hardware virtualisation, or emulation.", { default: "kvm" }),
    machine: text("The machine type.", { default: "q35" }),
    cpu: text("The CPU mode or model.", { default: "host-passthrough" }),
    cpu_features: map("CPU features by name.", choice(["require", "disable"], "What to do with the feature."), {
      keys: "text",
    }),
    scsi_controller: choice(
      ["virtio-scsi", "lsilogic", "lsisas1078", "vmpvscsi"],
      "The controller of its SCSI disks.",
      {
        default: "virtio-scsi",
      },
    ),
    serial_log: text("A file on the host that logs the serial console.", {
      kind: "pattern",
      example: "/var/log/libvirt/{machine}.log",
      unique: true,
    }),
  },
} satisfies Blocks;

declare module "../../core/values.ts" {
  interface PlatformBlocks {
    libvirt: typeof blocks;
  }
}
