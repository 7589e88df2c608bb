const SPELLINGS = /^(?:[0-9a-f]{2}([:-])(?:[0-9a-f]{2}\1){4}[0-9a-f]{2}|(?:[0-9a-f]{4}\.){2}[0-9a-f]{4})$/i;

/** Reads a MAC written with colons, hyphens or Cisco's dots, in either case. Its 48 bits fit a number. */
export function parseMac(text: string): number | null {
  return SPELLINGS.test(text) ? Number.parseInt(text.replace(/[:.-]/g, ""), 16) : null;
}

/** The low byte of a number as two hex digits. */
export function hexByte(value: number): string {
  return (value & 255).toString(16).padStart(2, "0");
}

/** Writes a MAC in lower case, with colons. */
export function formatMac(value: number): string {
  return [5, 4, 3, 2, 1, 0].map((place) => hexByte(value / 256 ** place)).join(":");
}

/** The canonical spelling of a MAC, or null if it is none. */
export function canonicalMac(text: string): string | null {
  const value = parseMac(text);
  return value === null ? null : formatMac(value);
}
