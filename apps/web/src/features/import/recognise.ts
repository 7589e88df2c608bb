import { decodeLink, decodeText, LIMITS, looksLikeLink, MiB } from "@topoform/model";
import { unzipSync } from "fflate";
import type { KeptState } from "../../store/open-document.ts";
import { BACKUP_INDEX } from "../library/records.ts";
import {
  asRepository,
  holdsConfiguration,
  looksLikeConfiguration,
  type Repository,
  unzipRepository,
} from "../repository/gather.ts";
import { findDesignIn, holdsExport, isWanted, type Placed } from "./export-folder.ts";
import type { Running } from "./read-running.ts";

const MAX_FILE = 64 * MiB;

/** What a file or a pasted text turned out to be. */
export type Arrival =
  | { kind: "design" | "link"; text: string }
  /** A string in place of its state says why that cannot be read. */
  | { kind: "export"; text: string; baseline: string; state?: KeptState | string }
  | Running
  | Repository
  /** The web address of a design, still to be fetched. */
  | { kind: "address"; url: string };

/** Reads pasted text, or picked or dropped files. Throws a message for the user when it is nothing that opens. */
export async function recognise(input: string | Placed<Blob>[]): Promise<Arrival> {
  if (typeof input === "string") return fromText(input);
  const [first] = input;
  if (first && input.length === 1 && !first.path.includes("/") && !isRepository([first])) {
    const bytes = await read(first.file, MAX_FILE);
    const zipped = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 9;
    return zipped ? fromFolder(unzip(bytes)) : fromText(decodeText(bytes), first);
  }
  return fromFolder(input);
}

/** An export has .tf files too, and stands for its design. */
function isRepository(files: { path: string }[]): boolean {
  const paths = files.map(({ path }) => path);
  return holdsConfiguration(paths) && !holdsExport(paths);
}

function refuseOver(limit: number, size: number): void {
  if (size > limit) throw new Error(`It is ${Math.ceil(size / MiB)} MiB, and the limit is ${limit / MiB} MiB.`);
}

async function read(file: Blob, limit: number): Promise<Uint8Array> {
  refuseOver(limit, file.size);
  return new Uint8Array(await file.arrayBuffer());
}

function unzip(bytes: Uint8Array): Placed<Blob>[] {
  const sizes = new Map<string, number>();
  const entries = (filter: (entry: { name: string; originalSize: number }) => boolean) => {
    try {
      return Object.entries(unzipSync(bytes, { filter }));
    } catch {
      throw new Error("The zip is damaged or incomplete. Download it again.");
    }
  };
  const slashed = (name: string) => name.replaceAll("\\", "/");
  // The listing comes first, so that only two files of a known size are ever unpacked.
  entries(({ name, originalSize }) => {
    sizes.set(name, originalSize);
    return false;
  });
  const listed = [...sizes.keys()].map((name) => ({ path: slashed(name), file: name }));
  if (listed.some(({ path }) => path === "tfplan")) {
    throw new Error("It is a binary plan. Run `tofu show -json` on it, and open what that prints.");
  }
  if (sizes.has(BACKUP_INDEX)) throw new Error("It is a backup. Choose “Restore a backup” to bring its designs back.");
  if (isRepository(listed)) return unzipRepository(bytes);
  const { design, baseline } = findDesignIn(listed.filter(({ path }) => isWanted(path)));
  const wanted = [design, baseline];
  for (const name of wanted) refuseOver(LIMITS.bytes, sizes.get(name ?? "") ?? 0);
  return entries(({ name }) => wanted.includes(name)).map(([name, content]) => ({
    path: slashed(name),
    file: new Blob([new Uint8Array(content)]),
  }));
}

async function stateIn(file: Blob): Promise<KeptState | string> {
  try {
    return (await import("./read-running.ts")).keptState(decodeText(await read(file, MAX_FILE)), file);
  } catch (error) {
    return (error as Error).message;
  }
}

async function fromFolder(files: Placed<Blob>[]): Promise<Arrival> {
  if (isRepository(files)) return asRepository(files);
  const { design, baseline, state } = findDesignIn(files);
  const text = decodeText(await read(design, LIMITS.bytes));
  const exported = baseline && decodeText(await read(baseline, LIMITS.bytes));
  if (exported !== undefined) (await import("./check-baseline.ts")).checkBaseline(exported);
  return { kind: "export", text, baseline: exported ?? text, ...(state && { state: await stateIn(state) }) };
}

async function isRunning(text: string, seemsDesign: boolean): Promise<boolean> {
  // Whatever it is called and whatever it mentions, a state must not be stored as a design.
  if (/"(?:terraform_version|lineage)"\s*:/.test(text) && text.startsWith("{") && !isDesignJson(text)) return true;
  return !seemsDesign && (await import("./read-running.ts")).looksImportable(text);
}

function isDesignJson(text: string): boolean {
  try {
    return "topoform" in JSON.parse(text);
  } catch {
    return false;
  }
}

async function fromText(text: string, from?: Placed<Blob>): Promise<Arrival> {
  refuseOver(MAX_FILE, text.length);
  const trimmed = text.trim();
  if (trimmed === "") throw new Error("It is empty.");
  if (looksLikeLink(trimmed)) return { kind: "link", text: decodeLink(trimmed) };
  if (/^https?:\/\/\S+$/i.test(trimmed)) return { kind: "address", url: trimmed };

  const seemsDesign = /topoform\.(ya?ml|json)$/i.test(from?.path ?? "") || /^["']?topoform["']?[ \t]*:/m.test(trimmed);
  if (!seemsDesign && looksLikeConfiguration(trimmed))
    return asRepository([{ path: "main.tf", file: new Blob([unfenced(trimmed) ?? text]) }]);
  if (await isRunning(trimmed, seemsDesign))
    return (await import("./read-running.ts")).readRunning(unfenced(trimmed) ?? text, from?.file);
  if (!seemsDesign && !/\btopoform["']?[ \t]*:/.test(text)) {
    throw new Error(
      "It is not a design (which has the line “topoform: 1”), a Topoform link, a plan, a state or what a platform prints of its machines.",
    );
  }
  refuseOver(LIMITS.bytes, text.length);
  return { kind: "design", text: unfenced(trimmed) ?? text };
}

/** A text copied from a README or a chat may still be in its code fence. */
function unfenced(text: string): string | null {
  return text.startsWith("```") && text.endsWith("\n```") ? text.slice(text.indexOf("\n") + 1, -3) : null;
}
