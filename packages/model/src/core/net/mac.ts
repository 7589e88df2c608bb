const SPELLINGS = /^(?:[0-9a-f]{2}([:-])(?:[0-9a-f]{2}\1){4}[0-9a-f]{2}|(?:[0-9a-f]{4}\.){2}[0-9a-f]{4})$/i;

/** Reads a MAC written with colons, hyphens or Cisco's dots, in either case. Its 48 bits fit a number. */
export function parseMac(text: string): number | null {
  return SPELLINGS.test(text) ? Number.parseInt(text.replace(/[:.-]/g, ""), 16) : null;
}

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** The low byte of a number as two hex digits. */
export function hexByte(value: number): string {
  return HEX[value & 255] ?? "00";
}

/** Writes a MAC in lower case, with colons. */
export function formatMac(value: number): string {
  const high = Math.floor(value / 2 ** 24);
  const low = value % 2 ** 24;
  return [high >> 16, high >> 8, high, low >> 16, low >> 8, low].map(hexByte).join(":");
}

/** The canonical spelling of a MAC, or null if it is none. */
export function canonicalMac(text: string): string | null {
  const value = parseMac(text);
  return value === null ? null : formatMac(value);
}
