import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { card, designText, exampleText, expect, expectAccessible, openExample, test } from "./support/designer.ts";
import {
  appendYaml,
  chooseExport,
  chooseFromMenu,
  downloaded,
  expectOpen,
  expectSaved,
  showView,
  welcome,
  yamlEditor,
  yourDesigns,
} from "./support/files.ts";

const LAB = exampleText("libvirt-lab");

test("the welcome draws every example, and keeps what is opened from it", async ({ page }) => {
  await welcome(page);
  const examples = page.getByRole("region", { name: "Examples" });
  await expect(examples.locator("img")).toHaveCount(readdirSync(new URL("../examples", import.meta.url)).length);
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

test("a design that is still being looked up counts as on its way", async ({ page }) => {
  await welcome(page);
  const text = await page.getByRole("button", { name: /^libvirt-lab/ }).evaluate(async (example: HTMLElement) => {
    example.click();
    await window.topoform.settled();
    return window.topoform.text();
  });
  expect(text).toBe(LAB);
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

test("storage that is really full says so, and saves once there is room", async ({ page, browserName, baseURL }) => {
  test.skip(browserName !== "chromium", "sets the quota through Chromium's own protocol");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL!).origin, quotaSize: 300_000 });
  await openExample(page, "libvirt-lab");
  await expectSaved(page);
  const noise = `# ${randomBytes(400_000).toString("base64")}\n`;
  await appendYaml(page, noise);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect((await designText(page)) === LAB + noise).toBe(true);

  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL!).origin });
  await page.getByRole("button", { name: "Try again" }).click();
  await expectSaved(page);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await page.reload();
  expect((await designText(page)) === LAB + noise).toBe(true);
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

test.describe("what the build of fc7d85c stored", () => {
  // That build wrote it, driven through its own pages. Never rewrite it.
  const dump = JSON.parse(readFileSync(new URL("fixtures/storage-fc7d85c.json", import.meta.url), "utf8"));
  const stored = (name: string) =>
    dump.indexedDB[0].stores
      .find((store: { name: string }) => store.name === name)
      .records.map(({ value }: { value: unknown }) => value);
  test.use({
    storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ ...dump, origin: new URL(baseURL!).origin }] }),
  });

  test("opens whole: every text, version, baseline and note", async ({ page }) => {
    await welcome(page);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(yourDesigns(page)).toHaveCount(4);
    const zip = await downloaded(page, () => page.getByRole("button", { name: "Back up all" }).click());
    const { designs } = JSON.parse(strFromU8(unzipSync(zip.bytes)["topoform-backup.json"]!));
    for (const { savedAt: _, ...design } of stored("designs")) {
      const versions = stored("versions").filter((each: { design: string }) => each.design === design.id);
      expect(designs).toContainEqual(
        expect.objectContaining({
          ...design,
          text: design.name === "lab" ? `${design.text}# typed as the tab closed\n` : design.text,
          versions: expect.arrayContaining(
            versions.map(({ text, at, label }: Record<string, unknown>) => ({ text, at, label })),
          ),
        }),
      );
    }

    const open = async (name: RegExp) => {
      await welcome(page);
      await yourDesigns(page).getByRole("button", { name }).click();
    };
    await open(/^lab/);
    await expect(card(page, "db")).toContainText("restarts");
    await chooseFromMenu(page, "Versions");
    await expect(page.getByRole("radio", { name: /Before the upgrade/ })).toBeAttached();
    await page.keyboard.press("Escape");
    await page.goBack();
    await open(/^linked/);
    await chooseExport(page);
    await expect(page.getByRole("dialog", { name: "Check what this design runs" })).toBeVisible();
    await page.goBack();
    await open(/^served/);
    await expect(page.getByRole("alert")).toContainText("not being saved to served.topoform.yaml");
    expect(await designText(page)).toContain("# typed into the served file");
  });
});
