import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lacksTofu, withWorkspace } from "../../../testing/tofu/index.ts";
import { evaluateRoot } from "../src/plan/instances.ts";
import { concatenate, data, fn, RootBuilder, t } from "../src/program/index.ts";
import { printOpenTofu } from "../src/targets/opentofu/index.ts";

const FRAGMENTS = [
  ...[
    "$",
    "%",
    "{",
    "}",
    "${",
    "%{",
    "$${",
    "%%{",
    "~",
    '"',
    "'",
    "\\",
    "\\n",
    "#",
    ":",
    "- ",
    "<",
    "&",
    "EOT",
    "<<EOT",
  ],
  ...["\n", "\n", "\n", "\n  ", " ", " ", "  ", "\t", "\r", "\u0007", "\u0085", "\u00a0", "\u2028", "\ufeff", "\u202e"],
  ...["word", "a rather long run of plain words ", "no", "0600", "é", "e\u0301", "日本語", "שלום", "🙂", "for", "null"],
];
const awkward = fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 14, size: "max" });
const line = fc.string({ unit: fc.constantFrom(...FRAGMENTS.filter((each) => /^[ -~]+$/.test(each))), maxLength: 5 });
const script = fc.array(line, { minLength: 2, maxLength: 5 }).map((lines) => `${lines.join("\n")}\n`);
const anyText = fc.oneof(awkward, script);
const { document } = fc.letrec((tie) => ({
  document: fc.oneof(
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(
      awkward.map((key) => key.normalize()),
      tie("value"),
      { maxKeys: 4 },
    ),
  ),
  value: fc.oneof({ depthSize: "small" }, anyText, fc.integer(), fc.boolean(), fc.constant(null), tie("document")),
}));

const runs = Number(process.env.TOPOFORM_FUZZ_RUNS ?? 150);
const sample = (arbitrary) => fc.sample(arbitrary, { seed: 3, numRuns: runs });

/** Prints the values as outputs, and gives what OpenTofu and the evaluator each make of them. */
async function bothWays(write) {
  const root = new RootBuilder();
  write(root).forEach((value, at) => {
    root.output(`value_${at}`, value, "A value.");
  });
  const program = root.build("values", "A comment\nthat ${stays} one\r\u2028resource {}");
  const ours = Object.values(evaluateRoot(program.root).outputs);
  return withWorkspace(printOpenTofu(program), {}, async (workspace) => {
    const format = await workspace.run("fmt", "-check", "-diff");
    expect(format.stdout + format.stderr).toBe("");
    const { json } = await workspace.plan();
    return { ours, real: ours.map((_, at) => json.planned_values.outputs[`value_${at}`].value) };
  });
}

describe.skipIf(lacksTofu())("the HCL printer and the evaluator, against OpenTofu", () => {
  test("any text comes back as it went in, alone or around an interpolation", async () => {
    const pairs = sample(fc.tuple(anyText, anyText));
    const { ours, real } = await bothWays((root) => {
      const middle = root.input("middle", t.string, "Text.", { default: "M" });
      return pairs.map(([a, b]) => data({ alone: a, around: concatenate([a, middle, b]) }));
    });
    const wanted = pairs.map(([a, b]) => ({ alone: a.normalize(), around: `${a}M${b}`.normalize() }));
    expect(real).toEqual(wanted);
    expect(ours).toEqual(wanted);
  });

  test("documents encode to the same bytes", async () => {
    const { ours, real } = await bothWays(() =>
      sample(document).map((each) => [fn.yamlencode(data(each)), fn.jsonencode(data(each))]),
    );
    expect(ours).toEqual(real);
  });

  test("every named function gives the same result", async () => {
    const { ours, real } = await bothWays((root) => {
      const word = root.input("word", t.string, "Text.", { default: "zwölf.a$&b" });
      const none = root.input("none", t.string, "Nothing.", { default: null });
      const items = root.input("items", t.list(t.string), "A list.", { default: ["b", "a"] });
      const table = root.input("table", t.map(t.number), "A map.", { default: { b: 1, 10: 2, 9: 3 } });
      return [
        ...[fn.sha256(word), fn.substr(word, 2, 4), fn.replace(word, ".", "$&"), fn.coalesce(none, word)],
        ...[fn.concat(items, ["c"]), fn.flatten([items, items]), fn.contains(items, "a"), fn.join("-", items)],
        ...[
          fn.keys(table),
          fn.values(table),
          fn.length(table),
          fn.merge(table, data({ b: 5 })),
          fn.tostring(7),
          fn.hexOctet(fn.length(items)),
        ],
      ];
    });
    expect(ours).toEqual(real);
  });
});
