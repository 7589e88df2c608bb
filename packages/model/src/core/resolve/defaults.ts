import { GiB } from "../values.ts";

export const DEFAULT_CPUS = 2;
export const DEFAULT_MEMORY = 2 * GiB;

/** The revision that gave Windows its own firmware and devices. It changed nothing for other systems. */
export const WINDOWS_DEFAULTS = 3;

/** The `Machine.defaults` of a new machine. */
export function latestDefaults(os: "linux" | "windows"): number {
  return os === "windows" ? WINDOWS_DEFAULTS : 2;
}
