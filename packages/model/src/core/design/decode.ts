import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The encoding that a file's byte order mark names, if it has one. */
export const markedEncoding: (bytes: Uint8Array) => "utf-8" | "utf-16le" | "utf-16be" | null = getBOMEncoding;

/** A file is not text that Topoform reads. Its message is for the user. */
export class EncodingError extends Error {
  override readonly name = "EncodingError";
  readonly line: number;

  constructor(line: number) {
    super(`Line ${line} is not UTF-8 text. Save the file as UTF-8`);
    this.line = line;
  }
}

/**
 * The text of a file saved as UTF-8, or as its byte order mark says.
 *
 * @throws EncodingError for any other file, since a guess would garble it.
 */
export function decodeText(bytes: Uint8Array): string {
  const encoding = markedEncoding(bytes) ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [sound = ""] = new TextDecoder(encoding).decode(bytes).split("\uFFFD", 1);
    throw new EncodingError(sound.split(/\r\n?|\n/).length);
  }
}
