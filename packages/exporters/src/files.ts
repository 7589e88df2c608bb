import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { strToU8, zipSync } from "fflate";

export interface ExportFile {
  /** Relative, with forward slashes. */
  path: string;
  content: string;
}

/** The SHA-256 of a text as UTF-8, in hex. */
export function hashText(text: string): string {
  return bytesToHex(sha256(strToU8(text)));
}

/** A zip of the files, inside `folder` if one is named. The same files always give the same bytes. */
export function zip(files: readonly ExportFile[], folder?: string): Uint8Array {
  const prefix = folder ? `${folder}/` : "";
  // A zip holds local time, so this date is the same bytes in every time zone.
  const mtime = new Date(2000, 0, 1, 12);
  return zipSync(Object.fromEntries(files.map((file) => [prefix + file.path, strToU8(file.content)])), { mtime });
}
