/** A `<<secret:NAME>>` or `<<address:NODE.INDEX.INTERFACE>>` in a text. `end` is exclusive. */
export type Placeholder = { start: number; end: number } & (
  | { kind: "secret"; name: string }
  | { kind: "address"; node: string; index: number; interface: string /** The machine's id. */; machine: string }
);

const PLACEHOLDER = /<<(?:secret:([A-Za-z_][\w-]*)|address:([A-Za-z][\w-]*)\.(\d{1,9})\.([A-Za-z][\w-]*))>>/g;

/** The placeholders in a text, in order. Everything between them is literal. */
export function findPlaceholders(text: string): Placeholder[] {
  if (!text.includes("<<")) return [];
  return Array.from(text.matchAll(PLACEHOLDER), (match): Placeholder => {
    const [whole, name, node = "", digits, nic = ""] = match;
    const place = { start: match.index, end: match.index + whole.length };
    if (name !== undefined) return { ...place, kind: "secret", name };
    const index = Number(digits);
    return { ...place, kind: "address", node, index, interface: nic, machine: `${node}.${index}` };
  });
}
