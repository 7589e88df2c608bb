import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  const isRoot = existsSync(join(folder, "examples")) && existsSync(join(folder, "package.json"));
  return isRoot || dirname(folder) === folder ? folder : findRoot(dirname(folder));
}

/** A path within the installed package, or within the checkout when the command runs from source. */
export function packagePath(...steps: string[]): string {
  return join(findRoot(dirname(fileURLToPath(import.meta.url))), ...steps);
}

/** The release of Topoform. */
export function packageVersion(): string {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
}
