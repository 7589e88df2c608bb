import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type OutgoingHttpHeaders, request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../src/serve/server.ts";
import { scratchFolder } from "./support.ts";

async function serve() {
  const folder = scratchFolder();
  const [site, file] = [join(folder, "site"), join(folder, 'a"b.yaml')];
  mkdirSync(site);
  writeFileSync(join(site, "index.html"), "<head></head>");
  writeFileSync(join(folder, "other.txt"), "private");
  writeFileSync(file, "one");
  const { url, close } = await startServer({ site, file, port: 0 });
  onTestFinished(close);
  const read = async () => (await fetch(`${url}api/file`)).json();
  const save = (text: string, version: string, path = file) =>
    fetch(`${url}api/file`, {
      method: "PUT",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ path, text, version }),
    });
  // Unlike fetch, this sends the path and headers as given.
  const status = (path: string, headers: OutgoingHttpHeaders = {}, method = "GET") =>
    new Promise((resolve) =>
      request(url, { path, headers, method }, (response) => resolve(response.resume().statusCode)).end(),
    );
  return { url, file, read, save, status };
}

test("the page names its file, and a save replaces only the version that it read", async () => {
  const { url, file, read, save } = await serve();
  expect(await (await fetch(url)).text()).toContain('<meta name="topoform-file" content="a&#34;b.yaml">');
  const { text, version } = await read();
  expect(text).toBe("one");
  expect((await save("two", version)).status).toBe(200);
  const stale = await save("three", version);
  expect([stale.status, (await stale.json()).text, readFileSync(file, "utf8")]).toEqual([409, "two", "two"]);
});

test("the text is sent only when it has changed", async () => {
  const { url, file, read } = await serve();
  const poll = `${url}api/file?unless=${(await read()).version}`;
  expect((await fetch(poll)).status).toBe(204);
  writeFileSync(file, "changed by an editor");
  expect((await (await fetch(poll)).json()).text).toBe("changed by an editor");
});

test("a save that is meant for another file is refused", async () => {
  const { file, read, save } = await serve();
  expect((await save("two", (await read()).version, `${file}.other`)).status).toBe(409);
  expect(readFileSync(file, "utf8")).toBe("one");
});

test("other origins, other host names and other files are refused", async () => {
  const { url, status } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await status("/api/file", { origin: url.slice(0, -1) })).toBe(200);
  expect(await status("/api/file", { origin: "https://example.org" }, "PUT")).toBe(403);
  expect(await status("/api/file", { "sec-fetch-site": "cross-site" })).toBe(403);
  expect(await status("/api/file", { host: "rebound.example.org" })).toBe(403);
  expect(await status("/api/file", { "content-type": "text/plain" }, "PUT")).toBe(415);
  for (const path of ["/../other.txt", "/%2e%2e/other.txt", "/api/file/../other.txt"])
    expect(await status(path)).toBe(404);
  expect(await status("/index.html", {}, "PUT")).toBe(405);
});
