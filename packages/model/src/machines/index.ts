import type { MachineDescriptor } from "../core/descriptors.ts";
import { vm } from "./vm/index.ts";

export const MACHINE_DESCRIPTORS: readonly [MachineDescriptor, ...MachineDescriptor[]] = [vm];
