import { GiB, KiB, MiB, TiB } from "../values.ts";

const PREFIXES = "kmgtp";
const SIZE = /^(\d+(?:[.,]\d+)?|[.,]\d+)\s*(?:([kmgtp])(?:i?b|i|(?:ilo|ibi|ega|ebi|iga|era|eta)bytes?)?|b|bytes?)$/i;
const GROUPED_DIGITS = /^[1-9]\d{0,2}(?:(?:[\s_']\d{3})+|(?:,\d{3}){2,})(?![\d,])|^[1-9]\d{0,2}(?:,\d{3})+(?=\.\d)/;

/** Whether a comma could be a decimal mark or a thousands separator, as in `1,024 MiB`. */
export function isAmbiguousSize(text: string): boolean {
  return /^\s*[1-9]\d{0,2},\d{3}\s*[a-z]/i.test(text);
}

/** The bytes in `16 GiB`, `16g` or `1,5 TiB`, or null if it is no size. Every prefix is binary. */
export function parseSize(text: string): number | null {
  if (isAmbiguousSize(text)) return null;
  const match = SIZE.exec(text.trim().replace(GROUPED_DIGITS, (digits) => digits.replace(/\D/g, "")));
  if (!match?.[1]) return null;
  const power = match[2] ? PREFIXES.indexOf(match[2].toLowerCase()) + 1 : 0;
  const bytes = Math.round(Number(match[1].replace(",", ".")) * KiB ** power);
  return Number.isSafeInteger(bytes) ? bytes : null;
}

const UNITS = [
  ["TiB", TiB],
  ["GiB", GiB],
  ["MiB", MiB],
  ["KiB", KiB],
] as const;

/** A size in the largest unit that holds it exactly (`1.5 GiB`, `1500 MiB`), so that it reads back the same. */
export function formatSize(bytes: number): string {
  for (const [unit, size] of UNITS) {
    if (Math.abs(bytes) >= size && bytes % (size / 4) === 0) return `${bytes / size} ${unit}`;
  }
  return `${bytes} B`;
}

/** A size for people to read: exact where that is short, and otherwise rounded (`about 400 GiB`). */
export function sizeInWords(bytes: number): string {
  const exact = formatSize(bytes);
  if (Number.parseFloat(exact) < 100_000) return exact;
  const [unit, size] = UNITS.find(([, each]) => bytes >= each) ?? UNITS[3];
  return `about ${Number((bytes / size).toFixed(2))} ${unit}`;
}
