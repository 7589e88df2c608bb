import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, resolve } from "node:path";
import { Refusal, sendJson } from "./respond.ts";
import { readSave, ServedFile } from "./served-file.ts";
import { siteHandler } from "./site.ts";

export interface ServerOptions {
  /** The folder of the built designer. */
  site: string;
  /** The design to open, save and follow. */
  file?: string | undefined;
  /** 0 for any free one. */
  port: number;
}

const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

/** Any page in the user's browser can send requests to loopback, under its own origin or a name that it rebinds. */
function refuseStrangers({ headers }: IncomingMessage, isApi: boolean): void {
  if (!LOOPBACK.test(headers.host ?? "")) throw new Refusal(403, "This server answers only as localhost");
  const site = headers["sec-fetch-site"] ?? "none";
  const isOwn = (headers.origin ?? `http://${headers.host}`) === `http://${headers.host}`;
  // A share link on another site may lead to the page, but never to the file.
  if (!isOwn || (isApi && site !== "none" && site !== "same-origin"))
    throw new Refusal(403, "This server answers only its own pages");
}

/** Serves the designer on loopback. */
export async function startServer({
  site,
  file,
  port,
}: ServerOptions): Promise<{ url: string; close(): Promise<void> }> {
  const sendSite = siteHandler(site, file === undefined ? undefined : basename(file));
  const served = file === undefined ? undefined : new ServedFile(resolve(file));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = "/", query] = (request.url ?? "/").split("?");
    const route = `${request.method} ${path}`;
    refuseStrangers(request, path.startsWith("/api/"));
    if (served && (route === "GET /api/file" || route === "PUT /api/file")) {
      const { status, body } =
        request.method === "GET"
          ? served.get(new URLSearchParams(query).get("unless"))
          : served.put(await readSave(request));
      return sendJson(response, status, body);
    }
    if (request.method !== "GET" && request.method !== "HEAD")
      throw new Refusal(405, "Only the served design can be written");
    sendSite(path, response);
  }

  const server = createServer((request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("X-Frame-Options", "DENY");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    answer(request, response).catch((error: Error) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, error instanceof Refusal ? error.status : 500, { error: error.message });
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
