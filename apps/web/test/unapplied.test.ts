import { readFileSync } from "node:fs";
import { planDesign } from "@topoform/exporters";
import { analyse, lock } from "@topoform/model";
import { expect, it } from "vitest";
import { compare } from "../src/features/plan/compare.ts";
import type { Unapplied } from "../src/store/open-document.ts";

const WHOLE = lock(readFileSync(new URL("../../../examples/libvirt-lab.topoform.yaml", import.meta.url), "utf8"));
const NO_DISK = WHOLE.replace(/.*id: data.*\n/, "");
const ONE_WEB = NO_DISK.replace("count: 2", "count: 1");

/** Exports each text in turn, applying none, and gives the machines whose disks each export said were at stake. */
async function told(first: string, ...texts: string[]) {
  let [baseline, unapplied] = [first, [] as Unapplied[]];
  const names: string[][] = [];
  for (const text of texts) {
    const found = await compare(await planDesign(analyse(text)), { text, baseline }, { unapplied });
    const losses = [...found.changes, ...found.earlier].filter(({ effect }) => /data-loss|unknown/.test(effect));
    names.push(losses.map(({ name }) => name));
    [baseline, unapplied] = [text, found.unapplied];
  }
  return { names, remembered: unapplied.length };
}

it("tells each exported loss once in every later export", async () => {
  const both = ["lab-web-02", "lab-db-01"];
  const { names, remembered } = await told(WHOLE, NO_DISK, NO_DISK, ONE_WEB, ONE_WEB);
  expect(names).toEqual([["lab-db-01"], ["lab-db-01"], both, both.toReversed()]);
  expect(remembered).toBe(2);
});

it("forgets a loss that the design takes back", async () => {
  expect(await told(WHOLE, NO_DISK, WHOLE)).toEqual({ names: [["lab-db-01"], []], remembered: 0 });
});
