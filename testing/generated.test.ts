import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GENERATED } from "../scripts/generated.ts";

test.each(Object.entries(GENERATED))("%s is up to date (npm run generate rewrites it)", (path, generate) => {
  expect(readFileSync(new URL(`../${path}`, import.meta.url), "utf8")).toBe(generate());
});
