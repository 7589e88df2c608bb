import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, diff } from "../src/worker/patch.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, undefined, 0, 1, "a", "b"),
    fc.array(tie("value"), { maxLength: 4 }),
    fc
      .array(fc.tuple(fc.constantFrom("id", "key", "value", "constructor", "__proto__"), tie("value")), {
        maxLength: 4,
      })
      .map((entries) => Object.fromEntries(entries)),
  ),
}));

test("a patch turns any value into any other, in the same key order, and leaves the first alone", () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const untouched = JSON.stringify(before);
      const patched = applyPatch(before, structuredClone(diff(before, after)));
      expect(JSON.stringify(patched)).toBe(JSON.stringify(after));
      expect(JSON.stringify(before)).toBe(untouched);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("what did not change keeps its identity, even when it moves in a list", () => {
  const before = { hosts: [{ key: "kvm" }], machines: [{ id: "web.1" }, { id: "db.1", cpus: 2 }] };
  const after = { hosts: [{ key: "kvm" }], machines: [{ id: "web.1" }, { id: "web.2" }, { id: "db.1", cpus: 2 }] };
  const patched = applyPatch(before, diff(before, after)) as typeof after;
  expect(patched).toEqual(after);
  expect(patched.hosts).toBe(before.hosts);
  expect(patched.machines[2]).toBe(before.machines[1]);
  expect(diff(after, structuredClone(after))).toBeNull();
});
