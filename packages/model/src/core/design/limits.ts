import { GiB, MiB } from "../values.ts";

/** The most that a design may hold. Anything past these is refused, and never written. */
export const LIMITS = {
  /** Bytes of a file or an unpacked link, with its aliases expanded. */
  bytes: 8 * MiB,
  nesting: 64,
  machines: 5000,
  networks: 1000,
  environments: 16,
  /** Disks, interfaces and devices of all machines. */
  parts: 250_000,
  hostPools: 250_000,
  firewallRules: 250_000,
  /** Settings and first-boot files, counted for each machine that has them. */
  settingBytes: 256 * MiB,
  fileBytes: GiB,
  /** Of one map. */
  keys: 50_000,
  /** Lines, list items and brackets: about three times what 5,000 locked machines need. */
  items: 1_500_000,
  /** Faults of syntax. */
  faults: 1000,
} as const;

/** Whether `text` is longer than a design file may be, in UTF-8. */
export function isTooLong(text: string): boolean {
  if (text.length * 3 <= LIMITS.bytes) return false;
  return text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes;
}

/** Whether `text` has more lines, keys and list items than a design may. */
export function hasTooManyItems(text: string): boolean {
  const separator = /[\n,[{]|- /g;
  let count = 0;
  while (text.length > LIMITS.items && count <= LIMITS.items && separator.test(text)) count++;
  return count > LIMITS.items;
}

/** Thrown to stop parsing at a limit. */
export class LimitError extends Error {
  readonly offset: number;
  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export function checkDepth(depth: number, offset: number): void {
  if (depth > LIMITS.nesting) throw new LimitError(`Values are nested more than ${LIMITS.nesting} deep`, offset);
}

export function checkKeys(count: number, offset: number): void {
  if (count > LIMITS.keys)
    throw new LimitError("This map has more than 50,000 keys, the most that one may have", offset);
}

export function checkFaults(count: number, offset: number): void {
  if (count > LIMITS.faults) throw new LimitError("This file has over 1,000 faults; is it a design?", offset);
}
