import { type Design, type Platform, valueAt } from "@topoform/model";

type Flavors = Record<string, { cpus?: number; memory?: number }>;

/** The flavors that a design lists in a platform's block, by name. */
export function flavorsOf(design: Design, platform: Platform): Flavors {
  return (valueAt(design, [platform, "flavors"]) ?? {}) as Flavors;
}
