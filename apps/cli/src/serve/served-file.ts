import { createHash } from "node:crypto";
import { statSync, unwatchFile, watchFile } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { basename } from "node:path";
import { LIMITS } from "@topoform/model";
import { encodeLike, readIfPresent, writeFiles } from "../files.ts";
import { textOf } from "../input.ts";
import { Refusal, sendJson } from "./respond.ts";

const TOO_LARGE = "The design is larger than 8 MiB, the most that a design may be";

function versionOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 32);
}

async function readSave(request: IncomingMessage): Promise<{ text: string; version: unknown }> {
  if (!request.headers["content-type"]?.startsWith("application/json")) throw new Refusal(415, "Send JSON");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    // JSON's escapes may double a text. The rest is read and dropped, so that the answer arrives.
    if (size <= 3 * LIMITS.bytes) chunks.push(chunk);
  }
  if (size > 3 * LIMITS.bytes) throw new Refusal(413, TOO_LARGE);
  let save: { text?: unknown; version?: unknown } | null;
  try {
    save = JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    save = null;
  }
  if (typeof save?.text !== "string") throw new Refusal(400, "Send { text, version } as JSON");
  if (Buffer.byteLength(save.text) > LIMITS.bytes) throw new Refusal(413, TOO_LARGE);
  return { text: save.text, version: save.version };
}

/** The one file that the designer may read and write. A save names the version that it replaces, so none is lost. */
export class ServedFile {
  readonly name: string;
  private readonly path: string;
  private readonly listeners = new Set<ServerResponse>();

  constructor(path: string) {
    this.path = path;
    this.name = basename(path);
    // Polling by name survives editors and Git replacing the file, and works on network drives.
    watchFile(path, { interval: 200 }, this.announce);
  }

  get(response: ServerResponse): void {
    const bytes = this.read();
    if (!bytes) throw new Refusal(404, `${this.name} is no longer on the disk`);
    sendJson(response, 200, this.describe(bytes));
  }

  /** Saves a text. A file that has been deleted is written again. */
  async put(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { text, version } = await readSave(request);
    const old = this.read();
    if (old && versionOf(old) !== version) return sendJson(response, 409, this.describe(old));
    const content = encodeLike(old ?? new Uint8Array(), text);
    if (!old?.equals(content)) writeFiles([{ path: this.path, content, durable: true }]);
    sendJson(response, 200, { version: versionOf(content) });
  }

  /** Sends the file's version now and after every change, as server-sent events. */
  listen(response: ServerResponse): void {
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" }).write(this.event());
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
  }

  close(): void {
    unwatchFile(this.path, this.announce);
  }

  private readonly announce = (): void => {
    const event = this.event();
    for (const listener of this.listeners) listener.write(event);
  };

  private event(): string {
    let bytes: Buffer | null;
    try {
      bytes = this.read();
    } catch {
      // The page asks for the file next, and hears why it cannot be read.
      bytes = null;
    }
    return `data: ${JSON.stringify({ version: bytes && versionOf(bytes) })}\n\n`;
  }

  private read(): Buffer | null {
    if ((statSync(this.path, { throwIfNoEntry: false })?.size ?? 0) > 2 * LIMITS.bytes)
      throw new Refusal(413, TOO_LARGE);
    return readIfPresent(this.path);
  }

  private describe(bytes: Buffer): object {
    return { name: this.name, path: this.path, text: textOf(bytes, this.name), version: versionOf(bytes) };
  }
}
