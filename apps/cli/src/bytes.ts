import { createReadStream, readFileSync, statSync } from "node:fs";
import { decodeText, EncodingError } from "@topoform/model/light";
import { Failure, fileFailure, INVALID } from "./failure.ts";

/** Reads a file, or standard input for `-`. It stops soon after `most` bytes. */
export async function readBytes(source: string, most: number): Promise<{ bytes: Buffer; isFile: boolean }> {
  try {
    const stats = source === "-" ? undefined : statSync(source);
    if (stats?.isFile() && stats.size <= most) return { bytes: readFileSync(source), isFile: true };
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stats ? createReadStream(source, { highWaterMark: 1 << 20 }) : process.stdin) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) break;
    }
    return { bytes: Buffer.concat(chunks), isFile: false };
  } catch (error) {
    throw fileFailure(`read ${source === "-" ? "standard input" : source.slice(0, 300)}`, error);
  }
}

/** A file's text, or the end of the command. */
export function textOf(bytes: Uint8Array, label: string): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    throw error instanceof EncodingError ? new Failure(INVALID, `${label}: ${error.message}`) : error;
  }
}
