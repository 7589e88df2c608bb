import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { lacksFile, lacksTofu, planExport, SHARED } from "../testing/tofu/index.ts";
import { card, exampleText, expect, expectAccessible, openExample, test } from "./support/designer.ts";
import {
  chooseExport,
  downloaded,
  expectSaved,
  exported,
  paste,
  pick,
  retype,
  showView,
  unzipped,
  welcome,
} from "./support/files.ts";

function planFile(page: Page, form: string) {
  return downloaded(page, async () => {
    await page.getByRole("button", { name: "Download plan" }).click();
    await page.getByRole("menuitem", { name: form }).click();
  });
}

test("the Plan view lists, searches and downloads the resources, and its text imports again", async ({ page }) => {
  await openExample(page, "virtual-dc");
  await showView(page, "Plan");
  await expect(page.getByRole("list", { name: "Totals" })).toContainText("10 domain");
  await page.getByRole("searchbox", { name: "Search the plan" }).fill("libvirt_domain vr1-dc1-compute");
  await expect(page.getByRole("option")).toHaveText([/compute-01/, /compute-02/]);
  await page.getByRole("listbox").press("ArrowDown");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText('module.node_compute["2"].libvirt_domain.this');
  await expect(page.getByRole("textbox", { name: "Values" })).toContainText("autostart");
  await expectAccessible(page);

  const { resource_changes: resources } = JSON.parse((await planFile(page, "As JSON")).text);
  expect(resources.filter(({ type }) => type.startsWith("libvirt_"))).toHaveLength(29);
  const { text } = await planFile(page, "As text");
  expect(text).toContain(`Plan: ${resources.length} to add`);
  await paste(page, text);
  await expect(page.getByRole("dialog", { name: "Imported" })).toContainText("10 machines in 4 nodes, on 7 networks");
});

test("edits after an export show their cost, and losing a disk takes a confirmation", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await exported(page);
  await retype(page, (text) => text.replace("memory: 2 GiB", "memory: 3 GiB").replace(/.*id: data.*\n/, ""));
  await expect(card(page, "web")).toContainText("restarts");
  await expect(card(page, "db")).toContainText("loses data");
  await showView(page, "Plan");
  const changes = page.getByRole("region", { name: "Changes" });
  await expect(changes.getByRole("listitem")).toHaveText([/lab-db-01-data/, /web-01.*2 GiB → 3 GiB/, /web-02/]);

  await chooseExport(page);
  const dialog = page.getByRole("dialog", { name: "Applying this destroys 1 disk" });
  await expect(dialog).toContainText("lab-db-01-data");
  await expect(dialog.getByRole("button", { name: "Download anyway" })).toBeDisabled();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await chooseExport(page);
  await dialog.getByRole("checkbox").check();
  await downloaded(page, () => dialog.getByRole("button", { name: "Download anyway" }).click());
  await expect(changes).toContainText("Compared with your last export, just now.");
  const earlier = changes.getByRole("region", { name: "Exported earlier, and not known to be applied" });
  await expect(earlier.getByRole("listitem")).toHaveText([/lab-db-01-data/]);

  // Neither a reload nor another download forgets the loss.
  await expectSaved(page);
  await page.reload();
  await expect(card(page, "db")).toContainText("loses data");
  const again = page.getByRole("dialog", { name: "Applying this may destroy 1 disk" });
  await chooseExport(page);
  await again.getByRole("checkbox").check();
  await downloaded(page, () => again.getByRole("button", { name: "Download anyway" }).click());
  await chooseExport(page);
  await expect(again).toContainText("lab-db-01-data");
  await downloaded(page, () => again.getByRole("button", { name: "I applied my last export" }).click());
  await showView(page, "Plan");
  await expect(changes).toContainText("No changes");

  await page.getByRole("button", { name: "Baseline" }).click();
  const choose = () => page.getByRole("menuitem", { name: "A file" }).click();
  const buffer = Buffer.from(exampleText("libvirt-lab"));
  await pick(page, choose, { name: "running.yaml", mimeType: "text/yaml", buffer });
  await expect(changes).toContainText("Compared with running.yaml");
  await expect(changes).toContainText("loses data");
});

test("a real plan, pasted, becomes a design whose export plans as many resources", async ({ page }) => {
  const plan = join(SHARED, "corpus/virtual-dc-plan.txt");
  test.skip(lacksFile("the corpus", plan) || lacksTofu(), "needs the corpus and OpenTofu");
  await welcome(page);
  await paste(page, readFileSync(plan, "utf8"));
  const dialog = page.getByRole("dialog", { name: "Imported" });
  await expect(dialog).toContainText("Its export creates new machines");
  await expect(dialog).toContainText("Not carried");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Go to the design" }).click();
  await expect(page.locator('.react-flow__node[data-id^="nodes/"]')).toHaveCount(4);
  await expect(page.locator('.react-flow__node[data-id^="networks/"]')).toHaveCount(7);
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("creates new machines");
  expect((await planExport(unzipped((await exported(page)).bytes))).resources).toHaveLength(28);
});
