/** A 32-bit hash: FNV-1a with a final mix. MACs, ids and short names come from it, so it must never change. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** The hash as eight hex digits. */
export function hexHash(text: string): string {
  return hash(text).toString(16).padStart(8, "0");
}
