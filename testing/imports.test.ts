import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { ROOT, run } from "./tofu/index.ts";

it("fails the check on import directions for each forbidden import, and no other", async () => {
  const files = {
    "packages/model/src/internal.ts": "export type Size = number;",
    "packages/exporters/src/index.ts": 'export type { Size } from "../../model/src/internal.ts";',
    "apps/cli/src/index.ts": 'import "node:fs";\nimport "../../../packages/exporters/src/index.ts";',
    "testing/help.ts": "",
    "packages/model/src/upward.ts": 'export type { Size } from "../../exporters/src/index.ts";',
    "packages/model/src/by-name.ts": 'import "@topoform/exporters";',
    "packages/importers/src/sideways.ts": 'await import("../../exporters/src/index.ts");',
    "packages/exporters/src/files.ts": 'import "node:fs";',
    "packages/exporters/src/helped.ts": 'import "../../../testing/help.ts";',
    "apps/web/src/command.ts": 'import "../../cli/src/index.ts";',
  };
  const cwd = await mkdtemp(join(tmpdir(), "imports-"));
  onTestFinished(() => rm(cwd, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), content);
  }

  const command = [join(ROOT, "node_modules/.bin/depcruise"), "--config", join(ROOT, ".dependency-cruiser.cjs")];
  const { code, stdout } = await run([...command, "apps", "packages"], { cwd, env: { PATH: process.env.PATH } });

  expect(code).not.toBe(0);
  expect([...stdout.matchAll(/error (\S+: \S+)/g)].map(([, finding]) => finding).sort()).toEqual([
    "apps-stand-apart: apps/web/src/command.ts",
    "model-stands-alone: packages/model/src/upward.ts",
    "no-node-in-the-browser: packages/exporters/src/files.ts",
    "no-test-code-in-the-product: packages/exporters/src/helped.ts",
    "packages-use-only-the-model: packages/importers/src/sideways.ts",
    "unresolved: packages/model/src/by-name.ts",
  ]);
});
