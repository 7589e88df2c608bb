import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { markedEncoding } from "@topoform/model";
import { codeOf, Failure, fileFailure, INVALID } from "./failure.ts";

/** A file's bytes, or null if it does not exist. */
export function readIfPresent(path: string): Buffer | null {
  try {
    return fs.readFileSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return null;
    throw fileFailure(`read ${path}`, error);
  }
}

/** A text in the encoding of the file that it replaces, with a byte order mark if that had one. */
export function encodeLike(old: Uint8Array, text: string): Buffer {
  const encoding = markedEncoding(old);
  const bytes = Buffer.from(encoding ? `\uFEFF${text}` : text, encoding?.startsWith("utf-16") ? "utf16le" : "utf8");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

function temporaryStem(path: string): string {
  return join(dirname(path), `.${basename(path).slice(0, 100)}`);
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

/** Removes the temporary copies of these files that a command left when it was killed. */
export function removeLeftovers(paths: readonly string[]): void {
  const stems = new Set(paths.map(temporaryStem));
  for (const folder of new Set(paths.map(dirname))) {
    for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
      const [, stem = "", pid] = /^(.*)\.(\d+)\.tmp$/.exec(name) ?? [];
      if (stems.has(join(folder, stem)) && !isRunning(Number(pid))) fs.rmSync(join(folder, name), { force: true });
    }
  }
}

/** Writes the new contents beside the file, and returns where they are and where they go. */
function stage(path: string, content: string | Uint8Array, durable: boolean): { temporary: string; target: string } {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // Renaming would replace a symbolic link, and would pass over the file's own permissions.
  const target = old ? fs.realpathSync(path) : path;
  if (old) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = `${temporaryStem(target)}.${process.pid}.tmp`;
  const handle = fs.openSync(temporary, "wx");
  try {
    if (old) fs.fchmodSync(handle, old.mode);
    if (old && process.getuid?.() === 0) fs.fchownSync(handle, old.uid, old.gid);
    fs.writeFileSync(handle, content);
    if (durable) fs.fsyncSync(handle);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  } finally {
    fs.closeSync(handle);
  }
  return { temporary, target };
}

export interface Write {
  path: string;
  content: string | Uint8Array;
  /** For what cannot be generated again: it is on the disk before it replaces the old file. */
  durable?: boolean;
  /** What the file held when it was read. If it has been saved since, nothing is written. */
  replaces?: Uint8Array;
}

/** Replaces files atomically, in order. If any of them cannot be written, none is changed. */
export function writeFiles(writes: readonly Write[]): void {
  const staged: ReturnType<typeof stage>[] = [];
  let current = writes[0]?.path ?? "";
  try {
    removeLeftovers(writes.map(({ path }) => (fs.existsSync(path) ? fs.realpathSync(path) : path)));
    for (const { path, content, durable = false } of writes) {
      current = path;
      staged.push(stage(path, content, durable));
    }
    for (const { path, replaces } of writes) {
      if (replaces && !readIfPresent(path)?.equals(replaces)) {
        throw new Failure(INVALID, `${path} was changed while this ran. Nothing was written: run it again`);
      }
    }
    for (const { temporary, target } of staged) {
      current = target;
      fs.renameSync(temporary, target);
    }
  } catch (error) {
    for (const { temporary } of staged) fs.rmSync(temporary, { force: true });
    throw fileFailure(`write ${current}`, error);
  }
}
