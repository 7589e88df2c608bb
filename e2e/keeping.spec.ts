import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { encodeLink, lock } from "../packages/model/src/internal.ts";
import {
  card,
  designText,
  exampleText,
  expect,
  expectAccessible,
  openDesign,
  openExample,
  test,
} from "./support/designer.ts";
import {
  appendYaml,
  chooseFromMenu,
  downloaded,
  expectOpen,
  expectSaved,
  messages,
  paste,
  pick,
  retype,
  secondTab,
  versionText,
  welcome,
  yourDesigns,
} from "./support/files.ts";
import { analysed, command, enter, field, inspector } from "./support/inspector.ts";

const LAB = exampleText("libvirt-lab");

async function goHome(page: Page) {
  await chooseFromMenu(page, "All designs");
  await expect(page.getByRole("heading", { name: "Examples" })).toBeVisible();
}

function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

async function setCpus(page: Page, node: string, cpus: string) {
  await page.bringToFront();
  await card(page, node).click();
  await enter(inspector(page), { vCPUs: cpus });
  await expectSaved(page);
}

test("Undo takes back this tab's last edit, and leaves the other tab's", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await expectSaved(page);
  const other = await secondTab(page);
  await setCpus(other, "db", "6");
  await expect.poll(() => designText(page)).toContain("cpus: 6");
  await expect(button(page, "Undo")).toBeDisabled();
  await setCpus(page, "web", "3");
  await expect.poll(() => designText(other)).toContain("cpus: 3");
  await other.bringToFront();
  await button(other, "Undo").click();
  for (const tab of [other, page]) {
    await expect
      .poll(async () => (await analysed(tab)).design.nodes)
      .toMatchObject({ web: { cpus: 3 }, db: { cpus: 2 } });
  }
});

test("a design's own file or link opens as a second design", async ({ page }) => {
  for (const [at, arrival] of [
    LAB,
    LAB,
    `http://localhost/#${encodeLink(LAB)}`,
    `http://localhost/#${encodeLink(LAB)}`,
  ].entries()) {
    if (at === 0) await welcome(page);
    await paste(page, arrival);
    await expectOpen(page, "lab");
    if (at % 2 === 1) await retype(page, (text) => text.replace("name: lab", `name: copy-${at}`));
    await goHome(page);
  }
  await expect(yourDesigns(page)).toHaveText([/^copy-3/, /^lab/, /^copy-1/, /^lab/]);
});

test("two deleted designs of one name both wait in the bin, with their versions", async ({ page }) => {
  for (const mark of ["one", "two"]) {
    await openExample(page, "libvirt-lab");
    await appendYaml(page, `# ${mark}\n`);
  }
  await goHome(page);
  for (const left of [1, 0]) {
    await button(page, "Delete lab").first().click();
    await expect(yourDesigns(page)).toHaveCount(left);
  }
  await page.reload();
  await button(page, "Bin (2)").click();
  await expect(button(page, "Restore lab")).toHaveCount(2);
  await expectAccessible(page);
  for (const left of [1, 0]) {
    await button(page, "Restore lab").first().click();
    await expect(button(page, "Restore lab")).toHaveCount(left);
  }
  await button(page, "Done").click();
  await expect(yourDesigns(page)).toHaveCount(2);
  await yourDesigns(page).last().getByRole("button").first().click();
  expect(await designText(page)).toBe(`${LAB}# one\n`);
  expect(await versionText(page, /Autosaved/)).toBe(LAB);
});

test("a tab whose design is deleted elsewhere says so, and can keep it", async ({ page, context }) => {
  await openExample(page, "libvirt-lab");
  await appendYaml(page, "# mine\n");
  await expectSaved(page);
  const other = await context.newPage();
  await welcome(other);
  await button(other, "Delete lab").click();
  await page.bringToFront();
  await expect(page.getByRole("alert")).toContainText("It is in the bin");
  await expect(button(page, "In the bin")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Keep it").click();
  await expectSaved(page);
  expect(await versionText(page, /Autosaved/)).toBe(LAB);

  await other.bringToFront();
  await button(other, "Delete lab").click();
  await button(other, "Bin (1)").click();
  await button(other, "Empty the bin").click();
  await expectAccessible(other);
  await button(other, "Delete for good").click();
  await page.bringToFront();
  await expect(page.getByRole("alert")).toContainText("only this tab still has its text");
  await button(page, "Keep it").click();
  await expectSaved(page);
  await page.reload();
  expect(await designText(page)).toBe(`${LAB}# mine\n`);
});

test("Ctrl+S right after typing downloads the text as typed", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await card(page, "db").click();
  await field(inspector(page), "Memory").selectText();
  // The worker answers late, as it does on a large design.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), 500);
    };
  });
  await page.keyboard.type("48 GiB");
  const { text } = await downloaded(page, () => page.keyboard.press("ControlOrMeta+s"));
  expect(text).toContain("memory: 48 GiB");
});

test("Enter twice keeps one version, which can be deleted", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await chooseFromMenu(page, "Versions");
  await page.getByRole("textbox", { name: "Version name" }).fill("Good");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expectSaved(page);
  await chooseFromMenu(page, "Versions");
  await expect(page.getByRole("radio")).toHaveCount(1);
  await button(page, "Delete").click();
  await button(page, "Delete for good").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("No versions yet");
});

test("a backup restores every design in an empty browser, and overwrites nothing in one that has them", async ({
  page,
  browser,
  baseURL,
}, info) => {
  await openExample(page, "proxmox-lab");
  await openExample(page, "libvirt-lab");
  await appendYaml(page, "# backed up\n");
  const zip = info.outputPath("backup.zip");
  writeFileSync(zip, (await downloaded(page, () => chooseFromMenu(page, "Back up every design"))).bytes);

  await appendYaml(page, "# since\n");
  await expectSaved(page);
  await pick(page, () => chooseFromMenu(page, "Restore a backup"), zip);
  await expect(messages(page)).toContainText("2 were here already");
  expect(await designText(page)).toBe(`${LAB}# backed up\n# since\n`);
  expect(await versionText(page, /From a backup/)).toBe(`${LAB}# backed up\n`);

  const fresh = await (await browser.newContext({ baseURL })).newPage();
  await welcome(fresh);
  const broken = info.outputPath("broken.zip");
  writeFileSync(broken, "PK");
  await pick(fresh, () => button(fresh, "Restore a backup").click(), broken);
  await expect(messages(fresh)).toContainText("broken.zip is not a Topoform backup");
  await pick(fresh, () => button(fresh, "Restore a backup").click(), zip);
  await expect(yourDesigns(fresh)).toHaveText([/^lab/, /^homelab/]);
  await yourDesigns(fresh).getByRole("button").first().click();
  expect(await designText(fresh)).toBe(`${LAB}# backed up\n`);
  expect(await versionText(fresh, /Autosaved/)).toBe(LAB);
  await fresh.context().close();
});

test("the first edit asks for persistent storage", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  const asked = await page.evaluateHandle(() => {
    const calls = { count: 0 };
    navigator.storage.persist = async () => ++calls.count > 0;
    return calls;
  });
  await appendYaml(page, "# one\n");
  await appendYaml(page, "# two\n");
  expect(await asked.jsonValue()).toEqual({ count: 1 });
});

test("Duplicate makes a design that can run beside its original, and says what to see to", async ({ page }) => {
  const identities = async () =>
    (await analysed(page)).topology.machines.flatMap(({ name, proxmox, interfaces: [nic] }) => [
      name,
      proxmox.vmid,
      nic!.mac,
      nic!.ipv4.address,
    ]);
  await openDesign(page, lock(exampleText("proxmox-lab")));
  const original = await identities();
  await chooseFromMenu(page, "Duplicate this design");
  await expect(page.getByRole("textbox", { name: "Name of the copy" })).toHaveValue("homelab-2");
  await expectAccessible(page);
  await button(page, "Duplicate").click();
  await expect(page.getByRole("dialog")).toContainText("The static range of lan");
  await expectAccessible(page);
  await button(page, "Go to the copy").click();
  await expectOpen(page, "homelab-2");
  const second = await identities();

  await goHome(page);
  await button(page, "Duplicate homelab").click();
  await button(page, "Duplicate").click();
  await button(page, "Go to the copy").click();
  await expectOpen(page, "homelab-3");
  expect(new Set([...original, ...second, ...(await identities())]).size).toBe(36);
});

test("a toast's offer goes when the design changes", async ({ page }) => {
  await openExample(page, "rke2-lab");
  await command(page, "Switch to Proxmox");
  await expect(messages(page).getByRole("button", { name: "Undo" })).toBeVisible();
  await appendYaml(page, "# later\n");
  expect(await messages(page).textContent()).not.toContain("Now on Proxmox");

  await openExample(page, "rke2-lab");
  await page.keyboard.press("ControlOrMeta+k");
  await page.getByRole("option", { name: /cluster · / }).click();
  await command(page, "Delete");
  await expect(button(page, "Delete them too")).toBeVisible();
  await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
  expect(await designText(page)).toBe(exampleText("rke2-lab"));
  expect(await button(page, "Delete them too").count()).toBe(0);
});
