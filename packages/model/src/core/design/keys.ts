/** The maps of a design whose keys are identities. */
export const SECTIONS = [
  "hosts",
  "pools",
  "images",
  "networks",
  "firewalls",
  "clusters",
  "nodes",
  "balancers",
] as const;
export type Section = (typeof SECTIONS)[number];

/** The version of the design format that this release reads and writes. */
export const FORMAT_VERSION = 1;

export const KEY_PATTERN = /^(?!.*__)[A-Za-z][A-Za-z0-9_-]*$/;

/** Whether `name` is one of the sections. */
export function isSection(name: unknown): name is Section {
  return SECTIONS.includes(name as Section);
}

/** Why `key` cannot identify an item, or null if it can. */
export function keyFault(key: string): string | null {
  if (key.startsWith("x-")) return "Keys that start with x- are ignored";
  if (KEY_PATTERN.test(key)) return null;
  return "A key is a letter, then letters, digits, - and _, without __";
}

/** The valid key that is closest to any text. */
export function toKey(text: string, fallback = "item"): string {
  const key = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^A-Za-z0-9_-]+/g, "-")
    .replace(/_{2,}/g, "_")
    .replace(/^[-_]+|-+$/g, "");
  if (key === "") return fallback;
  return keyFault(key) === null ? key : `${fallback}-${key}`;
}

/** `wanted` if it is free, else the first free one of `wanted-2`, `wanted-3` and so on. */
export function freeKey(wanted: string, isTaken: (key: string) => boolean): string {
  if (!isTaken(wanted)) return wanted;
  const numbered = /^(.+)-([1-9]\d{0,5})$/.exec(wanted);
  const stem = numbered?.[1] ?? wanted;
  let number = Number(numbered?.[2] ?? 1) + 1;
  while (isTaken(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** The item that a firewall's peer names, if it names one. */
export function peerReference(peer: string): { section: Section; prefix: string; key: string } | null {
  const [, kind, key] = /^(network|node|firewall):\s*(.+)$/i.exec(peer) ?? [];
  if (kind === undefined || key === undefined) return null;
  return { section: `${kind.toLowerCase()}s` as Section, prefix: `${kind.toLowerCase()}:`, key };
}
