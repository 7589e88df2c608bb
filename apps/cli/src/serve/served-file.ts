import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { basename } from "node:path";
import { LIMITS } from "@topoform/model";
import { textOf } from "../bytes.ts";
import { encodeLike, readIfPresent, writeFiles } from "../files.ts";
import { Refusal } from "./respond.ts";

const TOO_LARGE = "The design is larger than 8 MiB, the most that a design may be";

/** A text for the file at `path`, to replace the version that its sender read. */
interface Save {
  path: unknown;
  version: unknown;
  text: string;
}

/** An answer to the designer. */
interface Answer {
  status: number;
  body?: object;
}

/** Reads the body of a request to save. */
export async function readSave(request: IncomingMessage): Promise<Save> {
  if (!request.headers["content-type"]?.startsWith("application/json")) throw new Refusal(415, "Send JSON");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    // JSON's escapes may double a text. The rest is read and dropped, so that the answer arrives.
    if (size <= 3 * LIMITS.bytes) chunks.push(chunk);
  }
  if (size > 3 * LIMITS.bytes) throw new Refusal(413, TOO_LARGE);
  let save: Partial<Save> | null;
  try {
    save = JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    save = null;
  }
  if (typeof save?.text !== "string" || typeof save.path !== "string")
    throw new Refusal(400, "Send { path, version, text } as JSON");
  if (Buffer.byteLength(save.text) > LIMITS.bytes) throw new Refusal(413, TOO_LARGE);
  return { path: save.path, text: save.text, version: save.version };
}

/**
 * The one file that the designer may read and write. A save names the path and the version that it replaces, so none
 * is lost, and a tab left over from an earlier server cannot write its design here.
 */
export class ServedFile {
  private readonly name: string;
  private readonly path: string;

  constructor(path: string) {
    this.path = path;
    this.name = basename(path);
  }

  /** The file as it is, or no content if it is still at the version `unless`. */
  get(unless: string | null): Answer {
    const bytes = this.read();
    const version = bytes && this.versionOf(bytes);
    if (version !== null && version === unless) return { status: 204 };
    return {
      status: 200,
      body: { name: this.name, path: this.path, text: bytes && textOf(bytes, this.name), version },
    };
  }

  /** Saves a text. A file that has been deleted is written again. */
  put({ path, version, text }: Save): Answer {
    const old = this.read();
    if (path !== this.path || (old && this.versionOf(old)) !== version) return { ...this.get(null), status: 409 };
    const content = encodeLike(old ?? new Uint8Array(), text);
    if (!old?.equals(content)) writeFiles([{ path: this.path, content, durable: true }]);
    return { status: 200, body: { version: this.versionOf(content) } };
  }

  private versionOf(bytes: Uint8Array): string {
    return createHash("sha256").update(`${this.path}\0`).update(bytes).digest("hex").slice(0, 32);
  }

  private read(): Buffer | null {
    if ((statSync(this.path, { throwIfNoEntry: false })?.size ?? 0) > 2 * LIMITS.bytes)
      throw new Refusal(413, TOO_LARGE);
    return readIfPresent(this.path);
  }
}
