import type { Platform } from "@topoform/model";
import { CLUSTER_EXPORTERS } from "../clusters/index.ts";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";
import type { StateFields } from "./fields.ts";

/** What is read of each type of resource that an export makes. */
export const STATE_FIELDS: ReadonlyMap<string, StateFields> = new Map([
  ...Object.values(PLATFORM_EXPORTERS).flatMap(({ state }) => Object.entries(state.table)),
  ...Object.values(CLUSTER_EXPORTERS).flatMap(({ state = {} }) => Object.entries(state)),
]);

/** The platform that a type of resource belongs to, unless it is a cluster's. */
export function platformOfType(type: string): Platform | undefined {
  const platforms = Object.keys(PLATFORM_EXPORTERS) as Platform[];
  return platforms.find((platform) => Object.hasOwn(PLATFORM_EXPORTERS[platform].state.table, type));
}
