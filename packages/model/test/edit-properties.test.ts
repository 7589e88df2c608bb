import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, parseDocument } from "yaml";
import { isObject, valueAt } from "../src/core/design/json.ts";
import { applyEdits, type Edit, type Json, type JsonObject, lock, type Path, readDesign } from "../src/internal.ts";
import { EXAMPLES, example } from "./support/examples.ts";
import { randomKey, randomValue, randomYaml } from "./support/random-yaml.ts";

const RUNS = { seed: Number(process.env.SEED ?? 11), numRuns: Number(process.env.RUNS ?? 500) };

/** The yaml package is the judge of what a text means. */
const meaning = (text: string): JsonObject =>
  JSON.parse(JSON.stringify(parse(text, { merge: true, maxAliasCount: -1 }) ?? {}));

function pathsIn(value: Json, path: Path = []): Path[] {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [
    path,
    ...entries.flatMap(([key, each]) => pathsIn(each, [...path, Array.isArray(value) ? Number(key) : key])),
  ];
}

const randomStep = fc.record({
  pick: fc.noBias(fc.nat(999)),
  op: fc.noBias(fc.nat(5)),
  key: randomKey,
  value: randomValue,
});

/** Picks an edit that suits `json`, and makes it there in the plainest way. */
function editPlainly(json: JsonObject, step: { pick: number; op: number; key: string; value: Json }): Edit | undefined {
  const { pick, op, key, value } = step;
  const paths = pathsIn(json).slice(1);
  const path = paths[pick % paths.length];
  if (!path) return undefined;
  const [target, holder, last] = [valueAt(json, path), valueAt(json, path.slice(0, -1)) as JsonObject, path.at(-1)!];
  if (op === 0) {
    if (Array.isArray(holder)) holder.splice(Number(last), 1);
    else delete holder[last];
    return { op: "delete", path };
  }
  if (op === 1 && path.length > 1 && !Array.isArray(holder) && !Object.hasOwn(holder, key)) {
    holder[key] = holder[last]!;
    delete holder[last];
    return { op: "rename", path, to: key };
  }
  if (op === 2 && Array.isArray(target) && target.length > 1) {
    const [from, to] = [pick % target.length, (pick >> 3) % target.length];
    target.splice(to, 0, ...target.splice(from, 1));
    return { op: "move", path, from, to };
  }
  if (op < 5 && Array.isArray(target)) {
    const at = pick % (target.length + 1);
    target.splice(at, 0, structuredClone(value));
    return { op: "insert", path, value, at };
  }
  if (op < 5 && isObject(target)) {
    target[key] = structuredClone(value);
    return { op: "set", path: [...path, key], value };
  }
  holder[last] = structuredClone(value);
  return { op: "set", path, value };
}

const randomJson = fc
  .tuple(fc.array(randomValue, { minLength: 1, maxLength: 3 }), fc.constantFrom<string | number>(0, 2, 4, "\t"))
  .map(([values, indent]) =>
    JSON.stringify(Object.fromEntries(values.map((value, i) => [`x-${i}`, value])), null, indent),
  );

test.each([
  ["YAML", randomYaml],
  ["JSON", randomJson],
])("edits of %s change their targets and nothing else", (language, texts) => {
  fc.assert(
    fc.property(texts, fc.array(randomStep, { minLength: 1, maxLength: 4 }), (text, steps) => {
      fc.pre(parseDocument(text).errors.length === 0);
      const expected = meaning(text);
      const edits = steps.flatMap((step) => editPlainly(expected, step) ?? []);
      const result = applyEdits(text, edits);
      expect(language === "JSON" ? JSON.parse(result) : meaning(result)).toEqual(expected);
      if (text.includes("\r\n")) expect(result).not.toMatch(/(?<!\r)\n/);
    }),
    RUNS,
  );
});

test("changing one value of an example rewrites only its line, unless an anchor is involved", () => {
  const texts = EXAMPLES.map((name) => lock(example(name)));
  fc.assert(
    fc.property(fc.constantFrom(...texts), fc.noBias(fc.nat(9999)), (text, pick) => {
      const expected = meaning(text);
      const leaves = pathsIn(expected).filter((path) => typeof valueAt(expected, path) !== "object");
      const path = leaves[pick % leaves.length]!;
      (valueAt(expected, path.slice(0, -1)) as JsonObject)[path.at(-1)!] = "new";
      const result = applyEdits(text, [{ op: "set", path, value: "new" }]);
      expect(meaning(result)).toEqual(expected);

      const { offset, end } = readDesign(text).locate(path);
      const kept = new Set(result.split("\n"));
      const own = text.slice(text.lastIndexOf("\n", offset) + 1, text.indexOf("\n", end)).split("\n");
      const lost = text.split("\n").filter((line) => !kept.has(line) && !own.includes(line));
      expect(lost.filter((line) => !/[&*][a-z]/.test(line))).toEqual([]);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 4 },
  );
});
