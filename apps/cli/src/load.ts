// Compiling the command takes longer than most of its runs, so a build keeps V8's compiled code beside it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

export const COMMAND_FILE = "command.cjs";
export const CACHE_FILE = "command.cache";

function cacheIn(folder: string): Buffer | undefined {
  try {
    return readFileSync(join(folder, CACHE_FILE));
  } catch {
    return undefined;
  }
}

/** Loads the bundled command. V8 ignores a cache that another version of it made, and compiles as usual. */
export function loadCommand(folder: string): { main(argv: string[]): Promise<void>; script: Script } {
  const filename = join(folder, COMMAND_FILE);
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData: cacheIn(folder) });
  const module = { exports: {} as typeof import("./main.ts") };
  script.runInThisContext()(module, createRequire(filename), folder);
  return { main: module.exports.main, script };
}
