import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** Playwright's `test`, which also fails on an uncaught error in the page, or a request that leaves this machine. */
export const test = base.extend({
  context: async ({ context, browserName }, use) => {
    // In a stock Firefox, Playwright fills a field by setting its value, which React does not hear. This edits it.
    if (browserName === "firefox") {
      await context.addInitScript(() => {
        const insertText = (text: string) => void document.execCommand("insertText", false, text);
        Object.defineProperty(window, "__pw_bidiInsertText", { get: () => insertText, set() {} });
      });
    }
    await use(context);
  },
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => {
      const text = error.stack ?? error.message;
      // Firefox's driver passes on this line of its console as an error, though the page catches the failed request.
      if (!text.startsWith("Cross-Origin Request Blocked")) faults.push(`Uncaught: ${text}`);
    });
    page.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(hostname)) {
        faults.push(`Third party: ${request.url()}`);
      }
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Loads the site if need be, and opens a design in it. */
export async function openDesign(page: Page, text: string) {
  if (page.url() === "about:blank") await page.goto("./");
  await page.waitForFunction(() => "topoform" in window);
  await page.evaluate((design) => window.topoform.open(design), text);
  await expect(page.getByRole("navigation", { name: "Views" })).toBeVisible();
}

export function exampleText(name: string) {
  return readFileSync(new URL(`../../examples/${name}.topoform.yaml`, import.meta.url), "utf8");
}

export function openExample(page: Page, name: string) {
  return openDesign(page, exampleText(name));
}

export function openBlank(page: Page, platform = "libvirt") {
  return openDesign(page, `topoform: 1\nname: lab\nplatform: ${platform}\n`);
}

/** Waits until every edit made so far has landed and been drawn. */
export function settled(page: Page) {
  return page.evaluate(async () => {
    await window.topoform.settled();
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
}

export async function designText(page: Page) {
  await settled(page);
  return page.evaluate(() => window.topoform.text());
}

export function card(page: Page, key: string) {
  return page.locator(`.react-flow__node[data-id="nodes/${key}"]`);
}

export function rail(page: Page, key: string) {
  return page.locator(`.react-flow__node[data-id="networks/${key}"]`);
}

export function paletteEntry(page: Page, label: string) {
  return page.getByRole("complementary", { name: "Palette" }).getByRole("button", { name: label, exact: true });
}

type Point = { x: number; y: number };

/** A point of an element, as shares of its width and height. */
export async function pointOf(locator: Locator, across = 0.5, down = 0.5): Promise<Point> {
  await locator.waitFor();
  const box = (await locator.boundingBox())!;
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

/** Drags with the real pointer. */
export async function drag(page: Page, from: Locator | Point, to: Locator | Point) {
  const start = "x" in from ? from : await pointOf(from);
  const end = "x" in to ? to : await pointOf(to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 3, start.y + 3);
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
  await settled(page);
}

/** Drags a new wire from a node's card to a network's rail. */
export async function wire(page: Page, node: string, network: string) {
  await card(page, node).hover();
  await drag(page, card(page, node).locator(".port-new"), rail(page, network));
}

export function isFirefox(page: Page) {
  return page.context().browser()?.browserType().name() === "firefox";
}

/** Fails if axe finds a violation in the page as it stands, in either theme. */
export async function expectAccessible(page: Page) {
  // A stock Firefox cannot be told which theme the system has.
  for (const colorScheme of isFirefox(page) ? (["light"] as const) : (["dark", "light"] as const)) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    // The site has no frames, so axe need not open a second page to gather their results.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found, `axe, ${colorScheme} theme`).toEqual([]);
  }
}
