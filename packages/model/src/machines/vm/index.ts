import type { MachineDescriptor } from "../../core/descriptors.ts";
import { keys } from "./keys.ts";
import { hardwareConflict, hardwareOnCloud } from "./rules/hardware.ts";
import { imageArchive } from "./rules/image-archive.ts";
import { memoryPages } from "./rules/memory-pages.ts";
import { nothingToBoot } from "./rules/nothing-to-boot.ts";
import { windowsUndeclared } from "./rules/windows-undeclared.ts";
import { windowsUnsupported } from "./rules/windows-unsupported.ts";
import { complete } from "./topology.ts";

export const vm: MachineDescriptor = {
  name: "vm",
  label: "Virtual machines",
  noun: "virtual machine",
  keys,
  lacks: ["container"],
  sharesKernel: false,
  rules: [
    nothingToBoot,
    imageArchive,
    hardwareConflict,
    windowsUndeclared,
    windowsUnsupported,
    memoryPages,
    hardwareOnCloud,
  ],
  complete,
};
