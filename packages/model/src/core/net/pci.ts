/** A PCI address in full and in lower case (`0000:3b:00.0`), or null if it is none. The domain may be left out. */
export function canonicalPci(text: string): string | null {
  const match = /^(?:([0-9a-f]{4}):)?([0-9a-f]{2}:[01][0-9a-f]\.[0-7])$/.exec(text.trim().toLowerCase());
  return match && `${match[1] ?? "0000"}:${match[2]}`;
}
