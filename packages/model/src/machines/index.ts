import type { MachineDescriptor } from "../core/descriptors.ts";
import { container } from "./container/index.ts";
import { vm } from "./vm/index.ts";

export const MACHINE_DESCRIPTORS: readonly [MachineDescriptor, ...MachineDescriptor[]] = [vm, container];
