import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { encodeLink } from "../../packages/model/src/internal.ts";
import type { Figure } from "../report.ts";
import { SITE, type Site } from "./site.ts";

/** Every script that the page and its workers ask for between following a link and the first card. */
export async function measureDownload(site: Site): Promise<Figure[]> {
  const text = readFileSync(new URL("../../examples/virtual-dc.topoform.yaml", import.meta.url), "utf8");
  const asked = new Map<string, number>();
  const page = await site.visit(`#${encodeLink(text).replace(/^#/, "")}`, (fresh) => {
    fresh.on("requestfinished", (request) => {
      const name = basename(new URL(request.url()).pathname);
      if (name.endsWith(".js") && !asked.has(name)) asked.set(name, request.timing().startTime);
    });
    void fresh.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(".card")) return;
        document.body.dataset.drawnAt = String(Date.now());
        observer.disconnect();
      }).observe(document, { subtree: true, childList: true });
    });
  });
  const drawnAt = Number(await page.locator("body[data-drawn-at]").getAttribute("data-drawn-at"));
  await page.getByRole("complementary", { name: "Inspector" }).getByRole("heading").first().waitFor();
  await page.waitForLoadState("networkidle");
  await page.close();
  const scripts = [...asked].map(([name, askedAt]) => ({
    name: name.replace(/-.{8}\.js$/, ""),
    size: gzipSync(readFileSync(join(SITE, "assets", name))).length / 1000,
    askedAt,
  }));
  const total = (some: typeof scripts) => some.reduce((sum, { size }) => sum + size, 0);
  const first = scripts.filter(({ askedAt }) => askedAt <= drawnAt).sort((a, b) => b.size - a.size);
  const largest = first.slice(0, 6).map(({ name, size }) => `${name} ${size.toFixed(0)}`);
  const detail = `${largest.join(", ")}; ${total(scripts).toFixed(0)} once rules, edits and panels have followed`;
  return [{ work: "Script before the canvas is drawn, kB gzipped", detail, value: total(first), atMost: 300 }];
}
