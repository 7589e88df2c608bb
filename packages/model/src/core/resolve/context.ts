import type { Design } from "../design/design.ts";
import type { PlatformTraits } from "../platform-traits.ts";
import type { DiskKindParts, InterfaceKindParts, JsonObject, MachineKindParts, Platform } from "../values.ts";
import type { Assigned } from "./assigned/record.ts";
import type { Disk, Item, Machine } from "./topology.ts";

/** What every step of `resolve` works from. */
export interface Context {
  design: Design;
  name: string;
  platform: PlatformTraits;
  assigned: Assigned;
}

type WithBlocks = { [P in Platform]?: { extra?: JsonObject } };

/** The `extra` in an item's block for the platform. */
export function extraOf(item: WithBlocks, platform: PlatformTraits): JsonObject | null {
  return item[platform.name]?.extra ?? null;
}

/** The fields that everything with a key has. */
export function itemOf(
  { platform }: Context,
  key: string,
  name: string,
  stated: WithBlocks & { description?: string; formerly?: string[] },
): Item {
  return {
    key,
    name,
    description: stated.description || null,
    formerly: stated.formerly ?? [],
    extra: extraOf(stated, platform),
  };
}

type KindParts<T> = T extends Machine ? MachineKindParts : T extends Disk ? DiskKindParts : InterfaceKindParts;

/** Passes off a part of a topology as whole. The descriptors add the rest as the last step of `resolve`. */
export function toComplete<T>(part: Omit<T, Platform | keyof KindParts<T>>): T {
  return part as T;
}
