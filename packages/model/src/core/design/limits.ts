import { MiB } from "../values.ts";

/** The most that a design may hold. Anything past these is refused, and never written. */
export const LIMITS = {
  /** Bytes of a file or an unpacked link, with its aliases expanded. */
  bytes: 8 * MiB,
  nesting: 64,
  machines: 5000,
  networks: 1000,
  /** Of one map. */
  keys: 50_000,
  /** Lines, list items and brackets: about three times what 5,000 locked machines need. */
  marks: 1_500_000,
  /** Tokens within entries that are faulty or use rare YAML, which cost a hundred times as much to read. */
  slowMarks: 120_000,
} as const;

/** Whether `text` is longer than a design file may be, in UTF-8. */
export function isTooLong(text: string): boolean {
  if (text.length * 3 <= LIMITS.bytes) return false;
  return text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes;
}

/** Counts the matches of a global pattern, and stops just past `most`. */
export function countUpTo(most: number, pattern: RegExp, text: string): number {
  let count = 0;
  pattern.lastIndex = 0;
  while (count <= most && pattern.test(text)) count++;
  return count;
}
