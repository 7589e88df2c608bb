import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { COMMAND_FILE } from "../apps/cli/src/load.ts";

/** The checkout. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const SHARED: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  target: "node20.19",
  // Not "node", so that packages give their ES modules, of which only what is used is kept.
  platform: "neutral",
  mainFields: ["module", "main"],
  logLevel: "warning",
};

const FOR_NODE: BuildOptions = {
  ...SHARED,
  format: "cjs",
  external: ["node:*", ...builtinModules],
  minify: true,
  define: { "import.meta.dirname": "__dirname" },
};

/** Gives Prettier, which is most of the bytes and serves Pulumi alone, files of its own. */
function prettierApart(folder: string): Plugin {
  return {
    name: "prettier-apart",
    setup(bundler) {
      bundler.onResolve({ filter: /^prettier\// }, async ({ path, resolveDir }) => {
        const name = `${path.replaceAll("/", "-")}.cjs`;
        const stdin = { contents: `export * from "${path}";`, resolveDir };
        await build({ ...FOR_NODE, stdin, outfile: join(folder, name) });
        return { path: `./${name}`, external: true };
      });
    },
  };
}

/** Makes modules that are slow to start, and that most runs never call, start when one of their exports is read. */
function onFirstUse(filter: RegExp): Plugin {
  return {
    name: "on-first-use",
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path, namespace, resolveDir }) =>
        namespace === "on-first-use" ? null : { path, namespace: "on-first-use", pluginData: resolveDir },
      );
      bundler.onLoad({ filter: /./, namespace: "on-first-use" }, ({ path, pluginData }) => {
        const names = Object.keys(createRequire(`${pluginData}/`)(path));
        const getters = names.map((name) => `get ${name}() { return require("${path}").${name}; }`);
        return { contents: `module.exports = { ${getters.join()} };`, resolveDir: pluginData };
      });
    },
  };
}

/** The loader reads the script as ASCII, which is quickest. esbuild leaves other characters in regular expressions. */
function escapeToAscii(file: string): void {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const source = readFileSync(file, "utf8");
  if (/\\[^\0-\x7f]/.test(source)) throw new Error(`${file} has a backslash before a character that is not ASCII`);
  writeFileSync(file, source.replace(/[^\0-\x7f]/g, escaped));
}

/** Exports some examples with the bundled command, and keeps the code that V8 compiled for that. */
async function writeCodeCache(folder: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "topoform-build-"));
  try {
    const outfile = join(scratch, "warm-up.cjs");
    await build({ ...FOR_NODE, entryPoints: ["scripts/warm-up.ts"], outfile });
    // V8 takes a cache only under the flags that made it.
    execFileSync(process.execPath, [outfile, folder, join(ROOT, "examples")], { cwd: scratch, env: {}, stdio: "pipe" });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Bundles the command into `folder`, and gives the path of the script that starts it. */
export async function bundleCommand(folder: string): Promise<string> {
  const command = join(folder, "topoform.js");
  await build({
    ...FOR_NODE,
    entryPoints: ["apps/cli/src/main.ts"],
    outfile: join(folder, COMMAND_FILE),
    plugins: [prettierApart(folder), onFirstUse(/^(?:fflate|yaml|node:child_process)$/)],
    banner: { js: '(function (module, require, __dirname) {"use strict";' },
    footer: { js: "})" },
  });
  escapeToAscii(join(folder, COMMAND_FILE));
  await build({ ...FOR_NODE, entryPoints: ["apps/cli/src/start.ts"], outfile: command });
  // Node starts a CommonJS script sooner than an ES module.
  writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }\n');
  chmodSync(command, 0o755);
  await writeCodeCache(folder);
  return command;
}

/** Bundles `topoform/model` and `topoform/exporters`, which run in browsers as well as in Node. */
export async function bundleLibraries(folder: string): Promise<void> {
  const entryPoints = { model: "packages/model/src/index.ts", exporters: "packages/exporters/src/index.ts" };
  await build({
    ...SHARED,
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    entryPoints,
    outdir: folder,
  });
}
