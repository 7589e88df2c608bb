import { closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import type { Files } from "@topoform/hcl";
import { fileFailure } from "../failure.ts";

/** Whether a path is a folder or lies below it. Both are real. */
export function isWithin(folder: string, path: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

/** The Git repository that a folder is in, or else the folder. A home folder that is kept in Git does not count. */
export function repositoryOf(folder: string): string {
  for (let at = folder; !isWithin(at, homedir()) && at !== dirname(at); at = dirname(at)) {
    if (existsSync(join(at, ".git"))) return at;
  }
  return folder;
}

function readStart(path: string, length: number): Uint8Array {
  const handle = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(handle, bytes));
  } finally {
    closeSync(handle);
  }
}

/** The ordinary files below a folder. A symbolic link that leads out of it, or into Git's own files, leads nowhere. */
export function filesBelow(root: string): Files {
  const use = <T>(path: string, work: (real: string) => T): T | undefined => {
    if (!existsSync(join(root, path))) return undefined;
    try {
      const real = realpathSync(join(root, path));
      return isWithin(root, real) && !relative(root, real).split(sep).includes(".git") ? work(real) : undefined;
    } catch (error) {
      throw fileFailure(`read ${join(root, path)}`, error);
    }
  };
  return {
    list: (folder) =>
      use(folder, (real) => (statSync(real).isDirectory() ? readdirSync(real, { withFileTypes: true }) : []))?.map(
        (entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name),
      ) ?? [],
    read: (path, most) =>
      use(path, (real) => {
        const stats = statSync(real);
        return stats.isFile() ? readStart(real, Math.min(stats.size, most + 1)) : undefined;
      }),
  };
}
