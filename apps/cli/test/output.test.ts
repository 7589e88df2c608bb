import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { largeDesign } from "../../../bench/designs.ts";
import { scratchFolder, useBundle } from "./support.ts";

const bundle = useBundle();

/** Runs a shell line in which `topoform` is the command, beside a design whose plan is larger than a pipe holds. */
function shell(line: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "large.yaml"), largeDesign(100, 50));
  const start = `set -o pipefail; topoform() { "$NODE" "$COMMAND" "$@"; }; ${line}`;
  const env = { PATH: process.env.PATH, NODE: process.execPath, COMMAND: bundle.command };
  return spawnSync("bash", ["--norc", "-c", start], { cwd, env, encoding: "utf8", maxBuffer: 2 ** 26 });
}

test("a slow reader gets all of the output", () => {
  const { stdout, status } = shell("topoform plan large.yaml --json | (sleep 1; cat)");
  expect(JSON.parse(stdout).resource_changes.length).toBeGreaterThan(400);
  expect(status).toBe(0);
});

test("a reader that leaves early is no failure", () => {
  expect(shell("topoform plan large.yaml | head -c 1")).toMatchObject({ status: 0, stderr: "" });
});

test.skipIf(!existsSync("/dev/full"))("output that cannot be written is a failure (needs /dev/full)", () => {
  const { status, stderr } = shell("topoform inventory large.yaml > /dev/full");
  expect(stderr).toContain("ENOSPC");
  expect(status).toBe(1);
});
