import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

function findRoot(folder: string): string {
  const isRoot = existsSync(join(folder, "examples")) && existsSync(join(folder, "package.json"));
  return isRoot || dirname(folder) === folder ? folder : findRoot(dirname(folder));
}

/** A path within the installed package, or within the checkout that it was built in. */
export function packagePath(...steps: string[]): string {
  return join(findRoot(import.meta.dirname), ...steps);
}

/** The release of Topoform. */
export function packageVersion(): string {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
}
