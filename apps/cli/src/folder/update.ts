import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { type ExportFile, type Loss, type Plan, unappliedFiles } from "@topoform/exporters";
import { fileFailure } from "../failure.ts";
import { readIfPresent, type Write } from "../files.ts";
import { BASELINE_FOLDER, type Baseline, COPY } from "./baseline.ts";
import { planFiles } from "./plan-files.ts";
import { isAsWritten, isConflictMarker, RECORD_FILE, recordFile, spellings, type Target } from "./written.ts";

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

/** Not a line diff, which would call a moved line lost, and is quadratic in a file that changed throughout. */
function linesLost(old: string, fresh: string): string[] {
  const left = new Map<string, number>();
  for (const line of fresh.split(/\r?\n/)) left.set(line, (left.get(line) ?? 0) + 1);
  return old.split(/\r?\n/).filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0 && line.trim() !== "" && !isConflictMarker(line);
  });
}

/** Written once and never removed, since an encrypted state cannot be opened without it. */
export const ENCRYPTION = "encryption.tofu";

/** Whether the user's own files set up state encryption, which OpenTofu takes only once. */
function encryptsItself(out: string): boolean {
  const files = readdirSync(out).filter((name) => /\.(tf|tofu)$/.test(name));
  return files.some((name) => /^\s*encryption\s*\{/m.test(String(readIfPresent(join(out, name)))));
}

/** Never the files that declare resources: of two lines for one key, HCL takes the last without a word. */
const ATTRIBUTES: ExportFile = {
  path: ".gitattributes",
  content: `# Where two branches change the same lines of these, Git keeps both, and the next export puts them right.
/README.md merge=union
/outputs.tf merge=union
/.topoform/design.yaml merge=union
/.topoform/**/*.jsonl merge=union
/.topoform/** linguist-generated
`,
};

/** An export, and what the next one must know of it. */
export interface Contents {
  to: Target;
  /** Without a baseline. */
  files: readonly ExportFile[];
  plan: Plan;
  unapplied: readonly Loss[];
  /** The folder's copy is the design that is being exported, so it is not the export's to write. */
  inFolder: boolean;
}

function textAt(out: string, path: string): string | null {
  const bytes = readIfPresent(join(out, path));
  return bytes && new TextDecoder().decode(bytes);
}

/** Adds what brings the baseline up to date to an update of the other files. */
function updateBaseline(out: string, contents: Contents, baseline: Baseline | null, update: Update): void {
  const { to, files, inFolder } = contents;
  const records = baseline?.records ?? [];
  const design = files.find(({ path }) => path === COPY)?.content ?? "";
  // A copy that someone has edited and exported is still their work.
  const isEdited = inFolder && !isAsWritten(records, COPY, design);
  const written = [...files.filter(({ path }) => path !== COPY || !isEdited), ATTRIBUTES];
  const plan = planFiles(contents.plan);
  // After a merge that needs nothing written, the branches' records will do, and the folder stays as Git left it.
  const merged = baseline?.names.filter((name) => RECORD_FILE.test(name)) ?? [];
  const keepsRecords =
    merged.length > 1 &&
    update.writes.length + update.removals.length === 0 &&
    written.every(({ path, content }) => isAsWritten(records, path, content));
  const wanted = [
    ...plan,
    ...unappliedFiles(contents.unapplied),
    ...(inFolder ? [{ path: "design.yaml", content: design }] : []),
    ...(keepsRecords
      ? []
      : [
          recordFile(
            to,
            written,
            plan.map(({ path }) => path),
          ),
        ]),
  ];
  const unwanted = new Set(baseline?.names.filter((name) => !(keepsRecords && merged.includes(name))));
  for (const { path, content } of wanted) {
    const old = unwanted.delete(path) ? textAt(out, join(BASELINE_FOLDER, path)) : null;
    if (old === null || !spellings(old).includes(content))
      update.writes.push({ path: join(out, BASELINE_FOLDER, path), content });
  }
  update.removals.push(...Array.from(unwanted, (name) => `${BASELINE_FOLDER}/${name}`));
}

/** Compares an export with its folder, and changes nothing. */
export function planUpdate(out: string, contents: Contents, baseline: Baseline | null): Update {
  const update: Update = { writes: [], removals: [], conflicts: [] };
  const records = baseline?.records ?? [];
  const earlier = new Set(records.flatMap(({ files }) => [...files.keys()]));
  const checkUnedited = (path: string, old: string, fresh: string): void => {
    if (isAsWritten(records, path, old)) return;
    const unlisted = baseline && path === COPY ? "edited, and exported from there" : "not written by Topoform";
    const why = earlier.has(path) ? "edited since the last export" : unlisted;
    update.conflicts.push({ path: join(out, path), why, discarded: linesLost(old, fresh) });
  };

  const files = [...contents.files, ATTRIBUTES];
  for (const { path, content } of files) {
    const old = textAt(out, path);
    if (path === COPY && contents.inFolder) continue;
    if (path === ".gitignore" && (old !== null || baseline)) continue;
    if (path === ATTRIBUTES.path && (old !== null || earlier.has(path))) continue;
    if (path === ENCRYPTION && (old !== null || earlier.has(path) || encryptsItself(out))) continue;
    if (old !== null && spellings(old).includes(content)) continue;
    if (old !== null) checkUnedited(path, old, content);
    update.writes.push({ path: join(out, path), content });
  }
  const wanted = new Set([".gitignore", ENCRYPTION, ...files.map(({ path }) => path)]);
  for (const path of earlier) {
    const old = wanted.has(path) ? null : textAt(out, path);
    if (old === null) continue;
    checkUnedited(path, old, "");
    update.removals.push(path);
  }
  updateBaseline(out, contents, baseline, update);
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
