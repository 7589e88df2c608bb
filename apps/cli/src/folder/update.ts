import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type ExportFile, hashText } from "@topoform/exporters";
import { fileFailure } from "../failure.ts";
import { readIfPresent, type Write } from "../files.ts";
import { BASELINE_FOLDER, type Baseline } from "./baseline.ts";

/** A file that the export would replace or remove, though it holds someone's work. */
export interface Conflict {
  path: string;
  why: string;
  /** Its lines that the new file lacks. */
  discarded: string[];
}

/** What brings a folder up to date. It includes the conflicts: go ahead only if those may be discarded. */
export interface Update {
  writes: Write[];
  /** Relative to the folder. */
  removals: string[];
  conflicts: Conflict[];
}

/** Git may change a file's line ends at checkout, which is no edit. */
function spellings(text: string): string[] {
  const unix = text.replaceAll("\r\n", "\n");
  return [text, unix, unix.replaceAll("\n", "\r\n")];
}

/** Not a line diff, which would call a moved line lost, and is quadratic in a file that changed throughout. */
function linesLost(old: string, fresh: string): string[] {
  const left = new Map<string, number>();
  for (const line of fresh.split(/\r?\n/)) left.set(line, (left.get(line) ?? 0) + 1);
  return old.split(/\r?\n/).filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0 && line.trim() !== "";
  });
}

/** Written once and never removed, since an encrypted state cannot be opened without it. */
export const ENCRYPTION = "encryption.tofu";

/** Whether the user's own files set up state encryption, which OpenTofu takes only once. */
function encryptsItself(out: string): boolean {
  const files = readdirSync(out).filter((name) => /\.(tf|tofu)$/.test(name));
  return files.some((name) => /^\s*encryption\s*\{/m.test(String(readIfPresent(join(out, name)))));
}

/** Compares an export with its folder, and changes nothing. With `keepDesign`, topoform.yaml is not the export's. */
export function planUpdate(
  out: string,
  files: readonly ExportFile[],
  baseline: Baseline | null,
  keepDesign: boolean,
): Update {
  const update: Update = { writes: [], removals: [], conflicts: [] };
  const onDisk = (path: string): string | null => {
    const bytes = readIfPresent(join(out, path));
    return bytes && new TextDecoder().decode(bytes);
  };
  const checkUnedited = (path: string, old: string, fresh: string): void => {
    const hash = baseline?.hashes.get(path);
    if (hash !== undefined && spellings(old).some((text) => hashText(text) === hash)) return;
    const why = hash === undefined ? "not written by Topoform" : "edited since the last export";
    update.conflicts.push({ path: join(out, path), why, discarded: linesLost(old, fresh) });
  };

  for (const { path, content } of files) {
    const old = onDisk(path);
    if (path === ".gitignore" && (old !== null || baseline)) continue;
    if (path === ENCRYPTION && (old !== null || baseline?.hashes.has(path) || encryptsItself(out))) continue;
    if (old !== null && spellings(old).includes(content)) continue;
    if (old !== null && !path.startsWith(`${BASELINE_FOLDER}/`)) checkUnedited(path, old, content);
    update.writes.push({ path: join(out, path), content });
  }
  const wanted = new Set([
    ".gitignore",
    ENCRYPTION,
    ...(keepDesign ? ["topoform.yaml"] : []),
    ...files.map(({ path }) => path),
  ]);
  for (const path of baseline?.hashes.keys() ?? []) {
    const old = wanted.has(path) ? null : onDisk(path);
    if (old === null) continue;
    checkUnedited(path, old, "");
    update.removals.push(path);
  }
  return update;
}

/** Removes files from an export's folder, and the folders that this leaves empty. */
export function removeFiles(out: string, paths: readonly string[]): void {
  for (const path of paths) {
    try {
      rmSync(join(out, path));
      for (
        let folder = dirname(path);
        folder !== "." && readdirSync(join(out, folder)).length === 0;
        folder = dirname(folder)
      ) {
        rmdirSync(join(out, folder));
      }
    } catch (error) {
      throw fileFailure(`remove ${join(out, path)}`, error);
    }
  }
}
