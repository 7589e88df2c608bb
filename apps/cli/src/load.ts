// Compiling the command takes longer than most of its runs, so a build keeps V8's compiled code beside it.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

export const COMMAND_FILE = "command.cjs";
const CACHE_FILE = "command.cache";
const CHECKSUM_BYTES = 4;

/** V8 would run a cache of any source as long as this one, and would crash on a damaged one. */
function checksum(source: Buffer, code: Buffer): number {
  return crc32(code, crc32(source));
}

function cachedCode(folder: string, source: Buffer): Buffer | undefined {
  try {
    const bytes = readFileSync(join(folder, CACHE_FILE));
    const code = bytes.subarray(0, -CHECKSUM_BYTES);
    return bytes.readUInt32LE(code.length) === checksum(source, code) ? code : undefined;
  } catch {
    return undefined;
  }
}

export interface Command {
  main(argv: string[]): Promise<void>;
  /** Keeps all that has been compiled so far, for later runs. */
  writeCache(): void;
}

/** Loads the bundled command. V8 ignores a cache that another version of it made, and compiles as usual. */
export function loadCommand(folder: string): Command {
  const filename = join(folder, COMMAND_FILE);
  const source = readFileSync(filename);
  const script = new Script(source.toString("latin1"), { filename, cachedData: cachedCode(folder, source) });
  const module = { exports: {} as typeof import("./main.ts") };
  script.runInThisContext()(module, createRequire(filename), folder);
  return {
    main: module.exports.main,
    writeCache() {
      const code = script.createCachedData();
      const trailer = Buffer.alloc(CHECKSUM_BYTES);
      trailer.writeUInt32LE(checksum(source, code));
      writeFileSync(join(folder, CACHE_FILE), Buffer.concat([code, trailer]));
    },
  };
}
