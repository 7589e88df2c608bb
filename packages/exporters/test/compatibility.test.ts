import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { analyse, lock } from "@topoform/model";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../../testing/tofu/index.ts";
import { exportDesign, planDesign } from "../src/internal.ts";
import { isUnknown, type PlanValue } from "../src/plan/plan.ts";

// People have applied what we exported. So an address changes only together with a `moved` block, and a value or
// a trigger only with an upgrade note, since it can restart their machines. Each fixture holds its own locked design,
// so the examples are free to change. Once the move or the note is written, record the new values:
//   TOPOFORM_RECORD=1 npx vitest run packages/exporters/test/compatibility

const FOLDER = join(ROOT, "packages/exporters/test/fixtures/released");
const ENDING = ".topoform.yaml";
const designsIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder)
        .filter((file) => file.endsWith(ENDING))
        .map((file) => file.slice(0, -ENDING.length))
    : [];
const recording = process.env.TOPOFORM_RECORD === "1";

const SOURCES = [join(ROOT, "examples"), join(ROOT, "packages/exporters/test/fixtures")];
for (const folder of recording ? SOURCES : []) {
  for (const name of designsIn(folder).filter((each) => !designsIn(FOLDER).includes(each))) {
    writeFileSync(join(FOLDER, name + ENDING), lock(readFileSync(join(folder, name + ENDING), "utf8")));
  }
}

/** One line for each resource, so that a review shows which ones an upgrade touches. */
async function describePlan(name: string): Promise<string> {
  const plan = await planDesign(analyse(readFileSync(join(FOLDER, name + ENDING), "utf8")));
  // An unknown's recipe is the evaluator's own business. What it comes from is the export's.
  const plain = (_: string, value: PlanValue): unknown =>
    isUnknown(value) ? { known_after: [...new Set(value.$unknown.sources.map((source) => source.join(".")))] } : value;
  const lines = plan.resources.map(
    ({ address, values }) => `  ${JSON.stringify(address)}: ${JSON.stringify(values, plain)}`,
  );
  return `{\n${lines.sort().join(",\n")}\n}\n`;
}

/** Each resource's `lifecycle` settings as printed. They decide what an apply replaces, and no planned value shows them. */
async function describeLifecycles(name: string): Promise<string> {
  const text = readFileSync(join(FOLDER, name + ENDING), "utf8");
  const { files } = await exportDesign(analyse(text), text);
  const lines = files.flatMap(({ path, content }) =>
    [...content.matchAll(/^resource "(.*)" "(.*)" \{$([\s\S]*?)^\}/gm)].flatMap(([, type, label, body]) => {
      const lifecycle = /^ {2}lifecycle \{$([\s\S]*?)^ {2}\}/m.exec(body!)?.[1] ?? "";
      // A condition can only refuse a plan.
      const settings = lifecycle
        .replace(/^ {4}\w+condition \{$[\s\S]*?^ {4}\}/gm, "")
        .replace(/\s+/g, " ")
        .trim();
      return settings ? `  ${JSON.stringify(`${dirname(path)} ${type}.${label}`)}: ${JSON.stringify(settings)}` : [];
    }),
  );
  return `{\n${lines.sort().join(",\n")}\n}\n`;
}

function expectAsRecorded(file: string, text: string): void {
  if (recording) writeFileSync(join(FOLDER, file), text);
  const [now, released] = [JSON.parse(text), JSON.parse(readFileSync(join(FOLDER, file), "utf8"))];
  expect(Object.keys(now)).toEqual(Object.keys(released));
  expect(now).toEqual(released);
}

describe("what earlier releases exported", () => {
  it("is recorded for every example", () => {
    expect(designsIn(FOLDER)).toEqual(expect.arrayContaining(designsIn(SOURCES[0]!)));
  });

  it.each(designsIn(FOLDER))("keeps the addresses and planned values of %s", async (name) => {
    expectAsRecorded(`${name}.plan.json`, await describePlan(name));
  });

  it.each(designsIn(FOLDER))("keeps the lifecycle blocks of %s", async (name) => {
    expectAsRecorded(`${name}.lifecycle.json`, await describeLifecycles(name));
  });
});
