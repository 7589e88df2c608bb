import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as exporters from "../packages/exporters/src/index.ts";
import * as model from "../packages/model/src/index.ts";
import { ROOT } from "./tofu/index.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const api = { ...model, ...exporters };
const sources = ["model", "exporters"].map((name) => read(`packages/${name}/src/index.ts`)).join("");
const examples = [...sources.matchAll(/@example\n((?: \* .*\n)+) \*\/\nexport const (\w+)/g)].map(([, code, name]) => ({
  name,
  code: code.replace(/^ \* /gm, ""),
}));

test("every public function has an example, and the manual lists it", () => {
  const functions = Object.keys(api).filter((name) => !name.endsWith("Error"));
  expect(examples.map(({ name }) => name).sort()).toEqual(functions.sort());
  for (const name of functions) expect(read("docs/command.md")).toContain(`\`${name}(`);
});

test.each(examples)("the example of $name gives what its comments say", async ({ code }) => {
  expect.hasAssertions();
  const scope = { ...api, expect, text: read("examples/libvirt-lab.topoform.yaml") };
  const checked = code.replace(/^(.*); \/\/ (.*)$/gm, "expect($1).toEqual($2);");
  await new Function(...Object.keys(scope), `return (async () => {${checked}})()`)(...Object.values(scope));
});
