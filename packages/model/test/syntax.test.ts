import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { parseText } from "../src/core/design/syntax/parse.ts";
import type { Node } from "../src/core/design/syntax/tree.ts";
import { ReadCache, readDesign, writeDesign } from "../src/internal.ts";
import { EXAMPLES, example, HEAD } from "./support/examples.ts";
import { randomValue, randomYaml } from "./support/random-yaml.ts";

const RUNS = { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 400) };

function byLibrary(text: string, version: "1.1" | "1.2" = "1.2") {
  const document = parseDocument(text, { merge: true, version, logLevel: "silent" });
  try {
    return document.errors.length > 0 ? undefined : document.toJS({ maxAliasCount: -1 });
  } catch {
    return undefined;
  }
}

function places(node: Node): unknown {
  const entries = "entries" in node ? node.entries : [];
  return [
    node.start,
    node.end,
    entries.map((each) => [each.start, each.keyEnd, each.lead, each.end, places(each.node)]),
  ];
}

test.each(EXAMPLES)("%s reads as the yaml package reads it, from the cache too", (name) => {
  const text = example(name);
  const cache = new ReadCache();
  expect(parseText(text, cache).root?.json).toEqual(byLibrary(text));
  const moved = `# moved\n${text}`;
  expect(places(parseText(moved, cache).root!)).toEqual(places(parseText(moved).root!));
});

test("YAML in any style reads as the yaml package reads it", () => {
  fc.assert(
    fc.property(randomYaml, (text) => {
      const expected = byLibrary(text);
      fc.pre(expected !== undefined);
      const tree = parseText(text);
      expect(tree.faults).toEqual([]);
      expect(tree.root?.json).toEqual(expected);
    }),
    RUNS,
  );
});

test("a long quoted text, folded as PyYAML writes it, is read", () => {
  const lines = 100_000;
  const { design, problems } = readDesign(`${HEAD}description: "${"a, [b]: 'c'\\n\\\n  \\ ".repeat(lines)}end"\n`);
  expect(problems).toEqual([]);
  expect(design.description).toBe(`${"a, [b]: 'c'\n ".repeat(lines)}end`);
});

test("a slip of the keyboard is a fault exactly when the yaml package finds one, and never a crash", () => {
  const slip = fc.constantFrom(
    "",
    " ",
    "  ",
    "\n",
    ":",
    ": ",
    "- ",
    "#",
    " #",
    "[",
    "]",
    "{",
    "}",
    ",",
    '"',
    "'",
    "|",
    "*",
    "a",
  );
  fc.assert(
    fc.property(fc.constantFrom(...EXAMPLES), fc.noBias(fc.nat(3000)), slip, fc.nat(2), (name, at, typed, removed) => {
      const clean = example(name);
      const text = clean.slice(0, at % clean.length) + typed + clean.slice((at % clean.length) + removed);
      const [expected, tree] = [byLibrary(text), parseText(text)];
      expect(tree.faults.length > 0, text).toBe(expected === undefined);
      // A map used as a key has no JSON form to compare.
      if (expected !== undefined && !/"[[{][^"]*":|"":/.test(JSON.stringify(expected)))
        expect(tree.root?.json, text).toEqual(expected);
      for (const { line } of readDesign(text).problems) expect(line).toBeGreaterThan(0);
    }),
    RUNS,
  );
});

test("what is written reads back the same, in YAML 1.1 too", () => {
  fc.assert(
    fc.property(randomValue, (value) => {
      const design = { name: "lab", nodes: { a: { config: value } } };
      const text = writeDesign(design);
      expect(parseText(text).root?.json).toEqual(design);
      expect(byLibrary(text, "1.1")).toEqual(design);
    }),
    RUNS,
  );
});
