import { expect, test } from "vitest";
import { analyse, type Edit, EditSession, editDesign, lock } from "../src/internal.ts";
import { EXAMPLES, example, HEAD } from "./support/examples.ts";

const FAULTY = `${HEAD}nodes:\n  a: { memory: 16, hosts: [kvm], interfaces: [lan], disks: [{ pool: fast, image: os }] }\n`;
const DESIGNS = [...EXAMPLES.map((name) => [name, example(name)]), ["a faulty design", FAULTY]] as [string, string][];

/** Every map and list in a value, with a path to it. */
function partsOf(value: unknown, path = "", parts = new Map<object, string>()): Map<object, string> {
  if (typeof value !== "object" || value === null || parts.has(value)) return parts;
  parts.set(value, path);
  for (const [key, inner] of Object.entries(value)) partsOf(inner, `${path}.${key}`, parts);
  return parts;
}

test.each(DESIGNS)("two results for %s share nothing, so wrecking one spoils no other", (_, text) => {
  const edit: Edit = { op: "set", path: ["description"], value: "new" };
  const results = () => [analyse(text), editDesign(text, [edit]).analysis];
  const [first, second] = [partsOf(results()), results()];
  expect([...partsOf(second)].flatMap(([part, path]) => (first.has(part) ? path : []))).toEqual([]);

  for (const part of first.keys()) for (const key of Object.keys(part)) Reflect.set(part, key, "wrecked");
  expect(results()).toEqual(second);
});

test.each(EXAMPLES)("a session gives what separate calls give, for %s", (name) => {
  const session = new EditSession();
  let text = lock(example(name));
  const [node = ""] = Object.keys(analyse(text).design.nodes ?? {});
  const edits: Edit[] = [
    { op: "set", path: ["description"], value: "Moves\nevery line" },
    { op: "set", path: ["nodes", node, "cpus"], value: 999 },
    { op: "set", path: ["layout", "nodes", node], value: [10, 20] },
    { op: "delete", path: ["networks"] },
  ];
  for (const edit of edits) {
    const edited = session.edit(text, [edit]);
    expect(edited.text).toBe(editDesign(text, [edit]).text);
    expect(edited.analysis).toEqual(analyse(edited.text));
    text = edited.text;
  }
});
