/** A `<<secret:NAME>>`, `<<address:NODE.INDEX.INTERFACE>>` or `<<machine:FACT>>` in a text. `end` is exclusive. */
export type Placeholder = { start: number; end: number } & (
  | { kind: "secret"; name: string }
  /** Of the machine that gets the text. An address with no interface is that of its first. */
  | { kind: "machine"; fact: "name" | "index" | "address"; interface: string | undefined }
  | { kind: "address"; node: string; index: number; interface: string /** The machine's id. */; machine: string }
);

const PLACEHOLDER =
  /<<(?:secret:([A-Za-z_][\w-]*)|address:([A-Za-z][\w-]*)\.(\d{1,9})\.([A-Za-z][\w-]*)|machine:(?:(name|index)|address(?:\.([A-Za-z][\w-]*))?))>>/g;

/** The placeholders in a text, in order. Everything between them is literal. */
export function findPlaceholders(text: string): Placeholder[] {
  if (!text.includes("<<")) return [];
  return Array.from(text.matchAll(PLACEHOLDER), (match): Placeholder => {
    const [whole, name, node, digits, nic = "", fact = "address", ownNic] = match;
    const place = { start: match.index, end: match.index + whole.length };
    if (name !== undefined) return { ...place, kind: "secret", name };
    if (node === undefined)
      return { ...place, kind: "machine", fact: fact as "name" | "index" | "address", interface: ownNic };
    const index = Number(digits);
    return { ...place, kind: "address", node, index, interface: nic, machine: `${node}.${index}` };
  });
}
