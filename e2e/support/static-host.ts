import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, join, posix } from "node:path";

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
  [".json", "application/json"],
  [".woff2", "font/woff2"],
]);

/** Serves a folder on loopback as a static host would: under one path, and nothing else. */
export async function hostFolder(folder: string, port: number, base = "/"): Promise<Server> {
  const server = createServer(async (request, response) => {
    try {
      const path = posix.normalize(decodeURIComponent(new URL(request.url ?? "", "http://127.0.0.1").pathname));
      if (!path.startsWith(base)) throw new Error("Outside the site");
      const file = join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
      const body = await readFile(file);
      response.writeHead(200, { "content-type": TYPES.get(extname(file)) ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise<void>((listening, failed) => server.once("error", failed).listen(port, "127.0.0.1", listening));
  return server;
}
