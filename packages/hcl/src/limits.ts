import { MiB } from "@topoform/model";

/** The most that a repository may hold or compute. Anything past these is refused. */
export const LIMITS = {
  /** Files that are read, and their bytes together. */
  files: 1000,
  bytes: 4 * MiB,
  /** Files that are only listed. */
  entries: 50_000,
  /** Of blocks and expressions. */
  nesting: 100,
  /** Modules within modules. */
  modules: 16,
  /** Of resources and modules together. */
  instances: 20_000,
  /** Bytes of one value. */
  weight: 10_000_000,
  /** An expression is ten steps. Functions add more, by the size of their arguments. */
  steps: 50_000_000,
} as const;
