import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { fileText, MAX_FILE_BYTES, namedFiles, type Problem, readDesign } from "@topoform/model";
import type { Input } from "./input.ts";

/** Hidden files are where keys and tokens live. `..` counts as one. */
function isPlain(name: string): boolean {
  return !isAbsolute(name) && !name.startsWith("~") && name.split(/[\\/]/).every((part) => !/^\../.test(part));
}

/** Where a named file is, if it is an ordinary file in the design's folder or below, with no link leading out. */
export function fileBeside(design: string, name: string): string | undefined {
  if (!isPlain(name)) return undefined;
  try {
    const folder = realpathSync(dirname(design));
    const path = realpathSync(resolve(folder, name));
    return isPlain(relative(folder, path)) && statSync(path).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}

function holds(path: string, copy: string): boolean {
  try {
    return statSync(path).size <= MAX_FILE_BYTES && fileText(readFileSync(path)) === copy;
  } catch {
    return false;
  }
}

/** An error for each file beside the design that differs from the design's copy. Nothing of a file's text gets out. */
export function changedFiles({ file, text, label }: Input): Problem[] {
  if (!file || !text.includes("<<file:")) return [];
  const { source, design } = readDesign(text);
  const copies = new Map(Object.entries(design.files ?? {}));
  return [...namedFiles(source)].flatMap(([name, path]): Problem[] => {
    const [copy, found] = [copies.get(name), fileBeside(file.path, name)];
    if (copy === undefined || found === undefined || holds(found, copy)) return [];
    const message = `${name} differs from the design's copy of it. To read it in and see what that changes, run topoform files ${label}`;
    return [{ rule: "file-changed", severity: "error", message, path, line: null, column: null, fixes: [] }];
  });
}
