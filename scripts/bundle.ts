import { chmodSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

/** The checkout. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Dependencies written as CommonJS ask for Node's own modules with `require`, which an ES module lacks. */
const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

const SHARED: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  splitting: true,
  format: "esm",
  target: "node20.19",
  // Not "node", so that packages give their ES modules, of which only what is used is kept.
  platform: "neutral",
  mainFields: ["module", "main"],
  chunkNames: "chunks/[name]-[hash]",
  logLevel: "warning",
};

/** Bundles the command as `topoform.js` in `folder`. What only some commands need lies in chunks beside it. */
export async function bundleCommand(folder: string): Promise<string> {
  const entryPoints = { topoform: "apps/cli/src/main.ts" };
  await build({ ...SHARED, entryPoints, outdir: folder, external: ["node:*"], banner: { js: REQUIRE }, minify: true });
  const command = join(folder, "topoform.js");
  chmodSync(command, 0o755);
  return command;
}

/** Bundles `topoform/model` and `topoform/exporters`, which run in browsers as well as in Node. */
export async function bundleLibraries(folder: string): Promise<void> {
  const entryPoints = { model: "packages/model/src/index.ts", exporters: "packages/exporters/src/index.ts" };
  await build({ ...SHARED, entryPoints, outdir: folder });
}
