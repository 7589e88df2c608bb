import { GiB } from "../values.ts";

export const DEFAULT_CPUS = 2;
export const DEFAULT_MEMORY = 2 * GiB;

/** The `Machine.defaults` of a new machine. */
export const LATEST_DEFAULTS = 2;
