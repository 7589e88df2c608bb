import { builtinModules } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

/** The checkout. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const SHARED: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  target: "node20.19",
  // Not "node", so that packages give their ES modules, of which only what is used is kept.
  platform: "neutral",
  mainFields: ["module", "main"],
  logLevel: "warning",
};

/** Bundles the command into `folder`, and gives the path of the script that starts it. */
export async function bundleCommand(folder: string): Promise<string> {
  await build({
    ...SHARED,
    entryPoints: { topoform: "apps/cli/src/main.ts" },
    outdir: folder,
    external: ["node:*", ...builtinModules],
    minify: true,
    loader: { ".wasm": "dataurl" },
    // For the CommonJS packages in the bundle.
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  });
  return join(folder, "topoform.js");
}

/** Bundles `topoform/model` and `topoform/exporters`, which run in browsers as well as in Node. */
export async function bundleLibraries(folder: string): Promise<void> {
  const entryPoints = { model: "packages/model/src/index.ts", exporters: "packages/exporters/src/index.ts" };
  await build({ ...SHARED, entryPoints, outdir: folder });
}
