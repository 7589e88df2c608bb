import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bundleCommand, ROOT } from "../../../scripts/bundle.ts";

test("the command runs its own code, whether its cache is stale, damaged or gone", async () => {
  const built = mkdtempSync(join(ROOT, "node_modules/.topoform-"));
  onTestFinished(() => rmSync(built, { recursive: true }));
  const command = await bundleCommand(built);
  const help = () => execFileSync(process.execPath, [command, "--help"], { encoding: "utf8", env: {} });
  const [script, cache] = [join(built, "command.cjs"), join(built, "command.cache")];
  const source = readFileSync(script, "utf8");

  writeFileSync(script, source.replace("write a starting design", "WRITE a starting design"));
  expect(help()).toContain("WRITE a starting design");
  writeFileSync(script, source);
  writeFileSync(cache, readFileSync(cache).fill(0, 5000, 500_000));
  expect(help()).toContain("write a starting design");
  rmSync(cache);
  expect(help()).toContain("write a starting design");
});
