import fc from "fast-check";
import { Document, isCollection, isScalar, type Node, visit } from "yaml";
import type { Json, JsonObject } from "../../src/core/values.ts";

const AWKWARD = [
  "",
  " ",
  "a: b",
  "a #b",
  "- a",
  "{x}",
  "a,b",
  "1.10",
  "010",
  "true",
  "no",
  "null",
  "~",
  "*a",
  "&a",
  "it's",
  '"q"',
  "::1",
  "fd00::",
  "a\nb",
  "a\nb\n",
  "a\n\n",
  " a\nb",
  "é€😀",
  "a\u00A0b",
  "\t",
  "\\",
  "#",
  "---",
  "<<x",
  "|",
  "%a",
  "```",
];

const text = fc.oneof(
  fc.constantFrom("a", "lan", "16 GiB", "10.0.0.0/24", "https://x/y?z=1"),
  fc.constantFrom(...AWKWARD),
  fc.string({ maxLength: 6 }),
);
export const randomKey = fc.constantFrom("a", "b", "c", "d-e", "f.1", "constructor", "two words", "k:v", "yes");

export const { value: randomValue } = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, text, fc.integer({ min: -5, max: 99 }), fc.boolean(), fc.constant(null)),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(randomKey, tie("value"), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

/** A YAML text in mixed styles, with comments, anchors and aliases, under keys that the format leaves free. */
export const randomYaml = fc
  .record({
    values: fc.array(randomValue, { minLength: 1, maxLength: 4 }),
    dice: fc.infiniteStream(fc.noBias(fc.nat(11))),
    indent: fc.constantFrom(2, 2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 0, 30),
    crlf: fc.boolean(),
  })
  .map(({ values, dice, crlf, ...options }) => {
    const roll = (): number => dice.next().value;
    const seen: Json[] = [];
    // Using one object twice makes the writer give it an anchor.
    const share = (value: Json): Json => {
      if (seen.length > 0 && roll() < 2) return seen[roll() % seen.length]!;
      if (typeof value !== "object" || value === null) return value;
      const copy = Array.isArray(value)
        ? value.map(share)
        : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, share(each)]));
      seen.push(copy);
      return copy;
    };
    const json: JsonObject = Object.fromEntries(values.map((value, i) => [`x-${i}`, share(value)]));
    const document = new Document(json);
    visit(document, {
      Node(key, node: Node) {
        if (node === document.contents) return;
        if (isCollection(node) && roll() < 4) node.flow = true;
        if (isScalar(node) && key !== "key" && roll() < 2) node.comment = " after";
        if (key !== "value" && roll() < 1) node.commentBefore = " before";
        if (key === "key" && roll() < 1) node.spaceBefore = true;
      },
    });
    const written = document.toString(options);
    return crlf ? written.replaceAll("\n", "\r\n") : written;
  });
