import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { build as bundle } from "esbuild";
import { browserOnPath } from "../../e2e/support/browser.ts";
import { hostFolder } from "../../e2e/support/static-host.ts";

const WEB = join(import.meta.dirname, "../../apps/web");
export const SITE = join(import.meta.dirname, "../../node_modules/.cache/bench-site");

/** React Flow as its own guide starts: default nodes and edges, held in state. */
const PLAIN_FLOW = `
import "@xyflow/react/style.css";
import { Background, ReactFlow, useNodesState } from "@xyflow/react";
import { createRoot } from "react-dom/client";

function Flow({ start, edges }) {
  const [nodes, , onNodesChange] = useNodesState(start);
  return <ReactFlow nodes={nodes} edges={edges} onNodesChange={onNodesChange} fitView minZoom={0.02}><Background /></ReactFlow>;
}
window.show = (nodes, edges) => createRoot(document.getElementById("root")).render(<Flow start={nodes} edges={edges} />);
`;

export interface Site {
  /** A page of the site in a clean profile. */
  visit(path?: string, prepare?: (page: Page) => void): Promise<Page>;
  close(): Promise<void>;
}

/** Builds the designer and its peer, `plain.html`, serves them, and starts a browser. */
export async function startSite(): Promise<Site> {
  const vite = join(WEB, "../../node_modules/vite/bin/vite.js");
  execFileSync(process.execPath, [vite, "build", WEB, "--outDir", SITE, "--emptyOutDir", "--logLevel", "error"], {
    stdio: "inherit",
  });
  await bundle({
    stdin: { contents: PLAIN_FLOW, loader: "jsx", resolveDir: WEB },
    outfile: join(SITE, "plain.js"),
    bundle: true,
    minify: true,
    jsx: "automatic",
    define: { "process.env.NODE_ENV": '"production"' },
  });
  // The size of the designer's canvas in the same window.
  writeFileSync(
    join(SITE, "plain.html"),
    '<!doctype html><link rel="stylesheet" href="plain.css"><div id="root" style="width:1092px;height:722px"></div><script src="plain.js"></script>',
  );
  const server = await hostFolder(SITE, 0);
  const browser: Browser = await chromium.launch({ executablePath: browserOnPath() });
  return {
    async visit(path = "", prepare) {
      const page = await browser.newPage({ viewport: { width: 1600, height: 960 }, serviceWorkers: "block" });
      page.setDefaultTimeout(120_000);
      // tsx wraps named functions in this helper, and Playwright sends their source to the page.
      await page.addInitScript("window.__name = (fn) => fn");
      prepare?.(page);
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** A page of the designer with this design on its canvas. */
export async function visitDesign(site: Site, text: string): Promise<Page> {
  const page = await site.visit();
  await page.evaluate((design) => window.topoform.open(design), text);
  await page.locator(".card").first().waitFor();
  return page;
}
