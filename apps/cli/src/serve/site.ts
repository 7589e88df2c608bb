import { readdirSync, readFileSync, statSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { Refusal } from "./respond.ts";

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".mjs", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".json", "application/json"],
  [".webmanifest", "application/manifest+json"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".woff2", "font/woff2"],
]);

function withFileName(page: string, name: string): string {
  const escaped = name.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  return page.replace("</head>", () => `<meta name="topoform-file" content="${escaped}">\n</head>`);
}

/** Serves the built designer. A request only picks from the files found at the start, so it can name no other. */
export function siteHandler(
  folder: string,
  servedName: string | undefined,
): (path: string, response: ServerResponse) => void {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  const files = new Map(
    names.map((name) => [`/${name.split(sep).map(encodeURIComponent).join("/")}`, join(folder, name)]),
  );
  return (path, response) => {
    const isPage = path === "/" || path === "/index.html";
    const file = files.get(isPage ? "/index.html" : path);
    if (!file) throw new Refusal(404, "The designer has no such file");
    const bytes = readFileSync(file);
    response
      .writeHead(200, {
        "Content-Type": TYPES.get(extname(file)) ?? "application/octet-stream",
        // The names of assets hold a hash of their contents.
        "Cache-Control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
      })
      .end(isPage && servedName !== undefined ? withFileName(bytes.toString(), servedName) : bytes);
  };
}
