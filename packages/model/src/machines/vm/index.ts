import type { MachineDescriptor } from "../../core/descriptors.ts";
import { choice, flag, reference, size } from "../../core/design/schema/scalars.ts";
import { type Extensions, hasHosts, onlyOn } from "../../core/design/schema/schema.ts";
import { byKey } from "../../core/resolve/maps.ts";
import { imageArchive } from "./rules/image-archive.ts";
import { memoryPages } from "./rules/memory-pages.ts";
import { nothingToBoot } from "./rules/nothing-to-boot.ts";
import { windowsUnsupported } from "./rules/windows-unsupported.ts";

const keys = (extensions: Extensions) => ({
  hugepages: size("Back its memory with pages of this size.", { example: "2 MiB", ...onlyOn(extensions, hasHosts) }),
  iso: reference("images", "An image to put in its CD drive."),
  firmware: choice(["bios", "uefi"], "What it boots with.", { default: "bios" }),
  agent: flag("The guest runs the QEMU guest agent.", { default: false }),
});
type Keys = ReturnType<typeof keys>;

declare module "../../core/values.ts" {
  interface MachineKindKeys extends Keys {}
}

declare module "../../core/resolve/topology.ts" {
  interface Machine {
    /** Page size. */
    hugepages: number | null;
    iso: ImageSource | null;
    firmware: "bios" | "uefi";
    agent: boolean;
  }
}

export const vm: MachineDescriptor = {
  name: "vm",
  label: "Virtual machines",
  keys,
  rules: [nothingToBoot, imageArchive, windowsUnsupported, memoryPages],
  complete({ topology, machines }) {
    const images = byKey(topology.images);
    for (const { machine, spec } of machines) {
      const { hugepages = null, iso = "", firmware = "bios", agent = false } = spec.settings;
      Object.assign(machine, { hugepages, iso: images.get(iso)?.source ?? null, firmware, agent });
    }
  },
};
