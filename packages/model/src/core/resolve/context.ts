import type { Design } from "../design/design.ts";
import type { JsonObject, Platform } from "../values.ts";
import type { Assigned, MachineRecord } from "./assigned/record.ts";
import type { Sizing } from "./flavors.ts";
import { extraOf } from "./maps.ts";
import type { Fill } from "./patterns.ts";
import type { MachineSpec } from "./specs.ts";
import type { Item } from "./topology.ts";

/** What every step of `resolve` works from. */
export interface Context {
  design: Design;
  name: string;
  platform: Platform;
  assigned: Assigned;
  fill: Fill;
}

/** A machine while its number and host are being chosen. Its names depend on both. */
export interface Draft {
  spec: MachineSpec;
  record: MachineRecord | undefined;
  size: Sizing;
  slot: number;
  host: string | null;
}

type ItemDesign = { description?: string; formerly?: string[] } & { [P in Platform]?: { extra?: JsonObject } };

/** The fields that everything with a key has. Objects that start with a spread are slow to read, so hot ones list them. */
export function itemOf({ platform }: Context, key: string, name: string, stated: ItemDesign): Item {
  return {
    key,
    name,
    description: stated.description || null,
    formerly: stated.formerly ?? [],
    extra: extraOf(stated, platform),
  };
}
