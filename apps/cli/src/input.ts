import { existsSync } from "node:fs";
import { join } from "node:path";
import { decodeLink, LIMITS, LinkError, looksLikeLink } from "@topoform/model";
import { readBytes, textOf } from "./bytes.ts";
import { Failure, INVALID, USAGE } from "./failure.ts";
import { encodeLike, type Write } from "./files.ts";

/** A design's text, and where it came from. */
export interface Input {
  /** What messages call it. */
  label: string;
  text: string;
  /** It came in a link, so its author may be a stranger. */
  fromLink?: true;
  /** Set if it is a file that can be written back. */
  file?: { path: string; bytes: Uint8Array };
}

/** UTF-16 takes two bytes for a character. Past this much, any text is too long, and reading says so. */
const MOST_BYTES = 2 * LIMITS.bytes + 8;

/** The design in a link. */
export function openLink(link: string): string {
  try {
    return decodeLink(link);
  } catch (error) {
    throw error instanceof LinkError ? new Failure(INVALID, error.message) : error;
  }
}

/** Reads a design from a file, an export's folder, a share link or standard input. */
export async function readInput(source: string, most = MOST_BYTES): Promise<Input> {
  if (source !== "-" && !existsSync(source)) {
    if (looksLikeLink(source)) return { label: "link", text: openLink(source), fromLink: true };
    if (/^https?:\/\//.test(source)) {
      throw new Failure(
        USAGE,
        "This address holds no design. A share link has one after its #; to use a file on the web, download it first",
      );
    }
  }
  const inFolder = join(source, "topoform.yaml");
  const path = source !== "-" && existsSync(inFolder) ? inFolder : source;
  const { bytes, isFile } = await readBytes(path, most);
  const label = path === "-" ? "standard input" : path;
  // Reading stopped in the middle, perhaps of a character. The text is too long whatever it says.
  const text = bytes.length > most ? bytes.toString("latin1") : textOf(bytes, label);
  if (looksLikeLink(text)) return { label, text: openLink(text), fromLink: true };
  return { label, text, file: isFile ? { path, bytes } : undefined };
}

/** The write that gives an input's file a new text, in the encoding that it had; none if there is nothing to write. */
export function writeBack({ file, text: old }: Input, text: string): Write[] {
  return file && text !== old
    ? [{ path: file.path, content: encodeLike(file.bytes, text), durable: true, replaces: file.bytes }]
    : [];
}
