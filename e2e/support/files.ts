import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { FileChooser, Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expect, isFirefox, settled, test } from "./designer.ts";

/** Playwright does not pass on a stock Firefox's download events, so this reads the link that the page clicks. */
async function linkedFile(page: Page, action: () => Promise<unknown>) {
  const next = await page.evaluateHandle(() => ({
    file: new Promise<{ name: string; bytes: number[] }>((resolve) => {
      const { click } = HTMLAnchorElement.prototype;
      HTMLAnchorElement.prototype.click = async function () {
        HTMLAnchorElement.prototype.click = click;
        this.click();
        resolve({ name: this.download, bytes: [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())] });
      };
    }),
  }));
  await action();
  const { name, bytes } = await next.evaluate(({ file }) => file);
  return { name, bytes: Buffer.from(bytes), text: Buffer.from(bytes).toString("utf8") };
}

/** The file that an action downloads. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  if (isFirefox(page)) return linkedFile(page, action);
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString("utf8") };
}

/** Chooses an entry of the Export menu. */
export async function chooseExport(page: Page, label = "OpenTofu") {
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page
    .getByRole("menuitem", { name: new RegExp(`^${label}(?! module)`) })
    .first()
    .click();
}

export function exported(page: Page, label?: string) {
  return downloaded(page, () => chooseExport(page, label));
}

/** A zip's files, by their paths inside its one folder. */
export function unzipped(bytes: Uint8Array) {
  return Object.entries(unzipSync(bytes))
    .filter(([path]) => !path.endsWith("/"))
    .map(([path, content]) => ({ path: path.slice(path.indexOf("/") + 1), content: strFromU8(content) }));
}

export function fileIn(bytes: Uint8Array, path: string) {
  return unzipped(bytes).find((file) => file.path === path)?.content;
}

export function showView(page: Page, name: string) {
  return page.getByRole("navigation", { name: "Views" }).getByRole("button", { name }).click();
}

export async function chooseFromMenu(page: Page, label: string) {
  await page.getByRole("button", { name: "Topoform menu" }).click();
  await page.getByRole("menuitem", { name: label }).click();
}

/** Loads the site, and waits for the welcome. */
export async function welcome(page: Page) {
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Examples" })).toBeVisible();
}

export function expectOpen(page: Page, name: string) {
  return expect(page.getByRole("banner").getByRole("heading", { level: 1 })).toHaveText(name);
}

export async function expectSaved(page: Page, where = "in this browser") {
  await settled(page);
  await expect(page.getByRole("button", { name: `Saved ${where}`, exact: true })).toBeVisible();
}

/** Pastes text on the page, outside any field. */
export function paste(page: Page, text: string) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    const event = new ClipboardEvent("paste", { bubbles: true, cancelable: true });
    // Firefox's constructor takes no data.
    document.body.dispatchEvent(Object.defineProperty(event, "clipboardData", { value: clipboardData }));
  }, text);
}

/** Drops files or a folder from the disk on the page, as a file manager does. */
export async function drop(page: Page, ...files: string[]) {
  test.skip(isFirefox(page), "drops files through Chromium's own protocol");
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  await browser.send("Input.dispatchDragEvent", { type: "dragEnter", x: 1, y: 1, data });
  await browser.send("Input.dispatchDragEvent", { type: "dragOver", x: 1, y: 1, data });
  // A hand lets go while it moves, so the element under it has had a dragenter and no dragover.
  await browser.send("Input.dispatchDragEvent", { type: "drop", x: 600, y: 300, data });
}

export function yamlEditor(page: Page) {
  return page.getByRole("textbox", { name: "Design YAML" });
}

/** Types at the end of the design's YAML, in the Code view. */
export async function appendYaml(page: Page, text: string) {
  await showView(page, "Code");
  await yamlEditor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

/** Replaces the design's YAML in the Code view, and goes back to the canvas. */
export async function retype(page: Page, change: (text: string) => string) {
  await settled(page);
  const text = change(await page.evaluate(() => window.topoform.text()));
  await showView(page, "Code");
  await yamlEditor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await showView(page, "Canvas");
  await settled(page);
}

/** A web server on loopback. */
export async function listen(handler: RequestListener) {
  const server = createServer(handler);
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function yourDesigns(page: Page) {
  return page.getByRole("region", { name: "Your designs" }).getByRole("listitem");
}

export function messages(page: Page) {
  return page.getByRole("region", { name: "Messages" });
}

/** Opens the design that was saved last in a second tab. */
export async function secondTab(page: Page) {
  const other = await page.context().newPage();
  await welcome(other);
  await yourDesigns(other).getByRole("button").first().click();
  await expectSaved(other);
  return other;
}

/** Answers the file picker that an action opens. */
export async function pick(page: Page, action: () => Promise<unknown>, file: Parameters<FileChooser["setFiles"]>[0]) {
  // Firefox's driver cancels the picker before it hands over the file.
  await page.evaluate(() => {
    const { addEventListener } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.addEventListener = function (type, ...rest) {
      if (type !== "cancel") addEventListener.call(this, type, ...rest);
    };
  });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles(file);
}

/** The text of the newest version with this label. */
export async function versionText(page: Page, label: RegExp) {
  await chooseFromMenu(page, "Versions");
  await page.getByRole("radio", { name: label }).first().check();
  const { text } = await downloaded(page, () => page.getByRole("button", { name: "Download", exact: true }).click());
  await page.keyboard.press("Escape");
  return text;
}
