import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { card, designText, exampleText, expect, expectAccessible, openExample, test } from "./support/designer.ts";
import {
  appendYaml,
  chooseFromMenu,
  downloaded,
  expectOpen,
  expectSaved,
  showView,
  welcome,
  yamlEditor,
} from "./support/files.ts";

const LAB = exampleText("libvirt-lab");

function yourDesigns(page: Page) {
  return page.getByRole("region", { name: "Your designs" }).getByRole("listitem");
}

test("the welcome draws every example, and keeps what is opened from it", async ({ page }) => {
  await welcome(page);
  const examples = page.getByRole("region", { name: "Examples" });
  await expect(examples.locator("img")).toHaveCount(8);
  expect(decodeURIComponent((await examples.locator("img").first().getAttribute("src"))!)).toContain(">backend<");

  for (let visit = 0; visit < 2; visit++) {
    await examples.getByRole("button", { name: /^libvirt-lab/ }).press("Enter");
    await expectSaved(page);
    await page.goBack();
    await expect(yourDesigns(page)).toHaveText([/lab.*libvirt · 3 machines/]);
  }
  await expectAccessible(page);

  await page.getByRole("button", { name: "Delete lab" }).click();
  await expect(yourDesigns(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await yourDesigns(page).getByRole("button").first().click();
  await expect(card(page, "db")).toBeVisible();
});

test("half-typed YAML survives a reload that comes before the autosave", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await expectSaved(page);
  await showView(page, "Code");
  await yamlEditor(page).press("ControlOrMeta+End");
  // With its timers stopped, the page can only save as it closes.
  await page.evaluate(() => void Object.assign(window, { setTimeout: () => 0 }));
  await page.keyboard.insertText("  cache: { memory: [");
  await page.reload();
  await expectOpen(page, "lab");
  expect(await designText(page)).toBe(`${LAB}  cache: { memory: [`);
});

test("a version is restored, and what it replaces is kept", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await expectSaved(page);
  await appendYaml(page, "# later\n");
  await expectSaved(page);
  await chooseFromMenu(page, "Versions");
  await expect(page.getByRole("dialog")).toContainText("# later");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Restore" }).click();
  expect(await designText(page)).toBe(LAB);

  await chooseFromMenu(page, "Versions");
  await page.getByRole("radio", { name: /Before restoring/ }).check();
  await page.getByRole("button", { name: "Restore" }).click();
  expect(await designText(page)).toBe(`${LAB}# later\n`);
});

test("two tabs follow each other, and of two edits at once neither is lost", async ({ page, context }) => {
  await openExample(page, "libvirt-lab");
  await expectSaved(page);
  const other = await context.newPage();
  await welcome(other);
  await yourDesigns(other).getByRole("button").first().click();
  await appendYaml(other, "# followed\n");
  await expect.poll(() => designText(page)).toBe(`${LAB}# followed\n`);

  // A tab that has not heard of the other's edit yet is what "at once" means.
  await other.evaluate(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await appendYaml(other, "# second tab\n");
  await expectSaved(other);
  await appendYaml(page, "# first tab\n");
  await page.getByRole("region", { name: "Messages" }).getByRole("button", { name: "Versions" }).click();
  await page.getByRole("radio", { name: /Edited in another tab/ }).check();
  const kept = await downloaded(page, () => page.getByRole("button", { name: "Download", exact: true }).click());
  expect(kept.text).toBe(`${LAB}# followed\n# second tab\n`);
  await expect.poll(() => designText(other)).toBe(`${LAB}# followed\n# first tab\n`);
});

test("full storage says so, and saves once there is room", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await expectSaved(page);
  const makeRoom = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    return () => Object.assign(IDBObjectStore.prototype, { put }) && undefined;
  });
  await appendYaml(page, "# no room\n");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await makeRoom.evaluate((restore) => restore());
  await page.getByRole("button", { name: "Try again" }).click();
  await expectSaved(page);
  await page.reload();
  await expectOpen(page, "lab");
  expect(await designText(page)).toBe(`${LAB}# no room\n`);
});

test("blocked storage says so at once, offers the file, and asks before the design is left", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await welcome(page);
  await page.getByRole("button", { name: /^libvirt-lab/ }).click();
  await expect(page.getByRole("alert")).toContainText("not being saved");
  const file = await downloaded(page, () => page.getByRole("button", { name: "Download the design file" }).click());
  expect(file).toMatchObject({ name: "lab.topoform.yaml", text: LAB });

  await chooseFromMenu(page, "All designs");
  await page.getByRole("button", { name: "Stay" }).click();
  await expectOpen(page, "lab");
  await chooseFromMenu(page, "All designs");
  await page.getByRole("button", { name: "Discard it" }).click();
  await expect(page.getByRole("heading", { name: "Examples" })).toBeVisible();
});

test.describe("what release 0.1 stored", () => {
  // Never rewrite this fixture: a later release adds its own beside it.
  const dump = JSON.parse(readFileSync(new URL("fixtures/storage-0.1.json", import.meta.url), "utf8"));
  test.use({
    storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ ...dump, origin: new URL(baseURL!).origin }] }),
  });

  test("still opens, with its versions, its baseline and its unsaved edit", async ({ page }) => {
    await welcome(page);
    await expect(yourDesigns(page)).toHaveCount(2);
    await yourDesigns(page).getByRole("button", { name: /^lab/ }).click();
    await expect(card(page, "db")).toContainText("restarts");
    expect(await designText(page)).toContain("# typed as the tab closed");
    await chooseFromMenu(page, "Versions");
    await expect(page.getByRole("radio", { name: /Exported for OpenTofu/ })).toBeAttached();
  });
});
