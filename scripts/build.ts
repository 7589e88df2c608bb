/** Builds dist/: the site, the command, and the libraries with their types. Name parts to build only those. */
import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { bundleCommand, bundleLibraries, ROOT } from "./bundle.ts";

async function buildSite(outDir: string): Promise<void> {
  const { build } = await import("vite");
  await build({ root: join(ROOT, "apps/web"), logLevel: "warn", build: { outDir, emptyOutDir: true } });
}

function buildTypes(folder: string): void {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", join(ROOT, "tsconfig.types.json"), "--outDir", folder], {
    stdio: "inherit",
  });
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((each) => each.endsWith(".d.ts"));
  const merging: string[] = [];
  for (const name of names) {
    const file = join(folder, name);
    // The workspace's package names mean nothing once installed.
    const model = relative(dirname(file), join(folder, "model/src/internal.js")).replaceAll(sep, "/");
    const text = readFileSync(file, "utf8").replace(/(?<=from "|import\("|import "|module ")(\.[^"]*)\.ts"/g, '$1.js"');
    writeFileSync(file, text.replaceAll('"@topoform/model"', `"${model}"`));
    if (text.includes("declare module")) merging.push(name.replaceAll(sep, "/").replace(/d\.ts$/, "js"));
  }
  // No declaration imports the descriptors' folders, which add their parts to the model's types.
  appendFileSync(join(folder, "model/src/internal.d.ts"), merging.map((name) => `import "../../${name}";\n`).join(""));
}

const PARTS: Record<string, (folder: string) => unknown> = {
  bin: bundleCommand,
  lib: bundleLibraries,
  types: buildTypes,
  site: buildSite,
};

const wanted = process.argv.slice(2);
for (const [name, build] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const folder = join(ROOT, "dist", name);
  rmSync(folder, { recursive: true, force: true });
  await build(folder);
  console.error(`Built dist/${name}`);
}
