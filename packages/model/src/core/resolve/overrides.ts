// Some provider arguments under `extra` stand for a key of the design. Sizes and ids are read as that key, so that they
// are counted and checked; the rule `extra-overrides` deals with the others.
import type { MachineDesign } from "../design/design.ts";
import { member } from "../design/json.ts";
import type { PlatformTraits } from "../platform-traits.ts";
import { GiB, type Json } from "../values.ts";
import { extraOf } from "./context.ts";
import { merge } from "./maps.ts";

/** The value at a dotted path. */
export function valueIn(extra: Json, path: string): Json | undefined {
  return path.split(".").reduce<Json | undefined>(member, extra) ?? undefined;
}

/** The positive whole number at a dotted path. */
export function numberIn(extra: Json, path: string): number | undefined {
  const value = Number(valueIn(extra, path));
  return Number.isSafeInteger(value) && value > 0 ? value : undefined;
}

/** A disk's `size` argument, which counts in GiB. */
export function sizeInGiB(extra: Json): number | undefined {
  const gibibytes = numberIn(extra, "size");
  return gibibytes && gibibytes * GiB;
}

/** Settings with what their `extra` overrides. `places` is the length of a list with a value for each machine. */
export function withOverrides(settings: MachineDesign, platform: PlatformTraits, places: number): MachineDesign {
  const sizes = settings.disks?.map((disk) => platform.extra.diskSize(extraOf(disk, platform), disk));
  if (!extraOf(settings, platform) && !sizes?.some(Boolean)) return settings;
  const disks = settings.disks?.map((disk, at) => (sizes?.[at] ? { ...disk, size: sizes[at] } : disk));
  const stated = Object.entries({
    ...platform.extra.machineKeys(extraOf(settings, platform), settings, places),
    disks,
  });
  return merge(settings, Object.fromEntries(stated.filter(([, value]) => value !== undefined)));
}
