// The record by which an export tells its own files from edited ones. Each export's record has a name of its own, so a
// merge keeps both branches' records, and a merged file is known by its lines.
import { type ExportFile, hashText } from "@topoform/exporters";

export type Target = "opentofu" | "pulumi" | "pulumi-python";

export const RECORD_FILE = /^written-[\da-f]+\.json$/;

/** What one export wrote. */
export interface Written {
  to: Target;
  files: Map<string, { isSame(text: string): boolean; lines(): Set<number> }>;
  /** The files of its plan. */
  plan: string[];
}

export function isConflictMarker(line: string): boolean {
  return /^(?:<{7}|={7}|>{7}|\|{7})(?: |$)/.test(line);
}

/** Git may change a file's line ends at checkout, which is no edit. */
export function spellings(text: string): string[] {
  const unix = text.replaceAll("\r\n", "\n");
  return [text, unix, unix.replaceAll("\n", "\r\n")];
}

/** A 32-bit hash of each line, together with the lines that it is indented under. */
function lineHashes(text: string): Set<number> {
  const hashes = new Set<number>();
  const above: { indent: number; hash: number }[] = [];
  for (const line of text.split(/\r?\n/)) {
    const indent = line.search(/\S/);
    if (indent < 0 || isConflictMarker(line)) continue;
    while ((above.at(-1)?.indent ?? -1) >= indent) above.pop();
    let hash = above.at(-1)?.hash ?? 0x811c9dc5;
    for (let at = indent; at < line.length; at++) hash = Math.imul(hash ^ line.charCodeAt(at), 0x01000193);
    above.push({ indent, hash });
    hashes.add(hash);
  }
  return hashes;
}

/** The list comes from the disk, and names what may be deleted: so only what an export could have written. */
function isOurs(path: string): boolean {
  const steps = path.split("/");
  const isPlain = steps.every((step) => /^[\w.@-]+$/.test(step) && !/^\.(?:\.?|git|terraform.*|pulumi)$/.test(step));
  return isPlain && !/\.tfstate|\.tfvars(?:\.json)?$/.test(path);
}

/** Every hash is mixed with the record's id. Git would take two records that look alike for one that was renamed. */
export function recordFile(to: Target, files: readonly ExportFile[], plan: string[]): ExportFile {
  const hashes = files.map(({ content }) => hashText(content.replaceAll("\r\n", "\n")));
  const id = hashText(JSON.stringify([to, files.map(({ path }) => path), hashes, plan])).slice(0, 12);
  const salt = Number.parseInt(id.slice(0, 8), 16);
  const entries = files.map(({ path, content }, at) => {
    const hashed = lineHashes(content);
    const lines = Buffer.alloc(4 * hashed.size);
    for (const [position, hash] of [...hashed].entries()) lines.writeInt32BE(hash ^ salt, 4 * position);
    return [path, [hashText(id + hashes[at]).slice(0, 16), lines.toString("base64")]];
  });
  const record = { version: 1, id, to, files: Object.fromEntries(entries), plan };
  return { path: `written-${id}.json`, content: `${JSON.stringify(record)}\n` };
}

/** Reads a record, or the `files.json` of a download, which holds a plain hash of each file. */
export function readRecord(name: string, text: string): Written {
  const { version, id, to, files, plan } = JSON.parse(text) ?? {};
  if (version > 1) throw new Error("It was written by a newer Topoform");
  if (version !== 1 || typeof files !== "object" || files === null) throw new Error(`${name} lacks its list of files`);
  const salt = Number.parseInt(String(id).slice(0, 8), 16);
  const entry = (held: unknown) => {
    const [hash, packed = ""] = [held].flat().map(String);
    const mark = (each: string): string => (id ? hashText(id + hashText(each)).slice(0, 16) : hashText(each));
    return {
      isSame: (content: string) => spellings(content).some((each) => mark(each) === hash),
      lines() {
        const bytes = Buffer.from(packed, "base64");
        return new Set(Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readInt32BE(4 * at) ^ salt));
      },
    };
  };
  return {
    to: to === "pulumi" || to === "pulumi-python" ? to : "opentofu",
    files: new Map(
      Object.entries(files).flatMap(([path, held]) => (isOurs(path) ? [[path, entry(held)] as const] : [])),
    ),
    plan: Array.isArray(plan) ? plan.map(String) : [],
  };
}

/** Whether a file is as an export wrote it, or as Git merged it from what several wrote. */
export function isAsWritten(records: readonly Written[], path: string, text: string): boolean {
  const versions = records.flatMap(({ files }) => files.get(path) ?? []);
  if (versions.some(({ isSame }) => isSame(text))) return true;
  if (versions.length < 2) return false;
  const [sides, found] = [versions.map(({ lines }) => lines()), lineHashes(text)];
  const shared = [...(sides[0] ?? [])].filter((line) => sides.every((side) => side.has(line)));
  return [...found].every((line) => sides.some((side) => side.has(line))) && shared.every((line) => found.has(line));
}
