import { ONE_MORE_GUEST, PROXMOX_LISTING } from "../testing/listings.ts";
import { card, designText, expect, expectAccessible, test } from "./support/designer.ts";
import { chooseFromMenu, downloaded, fileIn, messages, paste, retype, welcome } from "./support/files.ts";

test("what a host prints is adopted, downloaded, and later added to", async ({ page }) => {
  await welcome(page);
  await paste(page, PROXMOX_LISTING);
  const dialog = page.getByRole("dialog", { name: "Imported" });
  const verdicts = dialog.getByRole("list", { name: "Machines" }).getByRole("listitem");
  await expect(verdicts).toHaveText([/desk.*Adopted untouched/, /web-1.*Adopted untouched/, /dns.*Adopted untouched/]);
  await expectAccessible(page);
  const { bytes } = await downloaded(page, () => dialog.getByRole("button", { name: "Download for OpenTofu" }).click());
  expect(fileIn(bytes, "takeover.tf")).toMatch(/import \{\n.*adopted_desk_1\n +id += "pve\/101"/);

  await retype(page, (text) => text.replace("memory: 8 GiB", "memory: 16 GiB"));
  await expect(card(page, "desk")).toContainText("restarts");
  const edited = await designText(page);
  await paste(page, '/nodes/pve/qemu/100/config\n{"scsihw":"lsi","name":');
  await expect(page.getByRole("dialog")).toContainText("the JSON is damaged or cut short");
  await page.keyboard.press("Escape");
  expect(await designText(page)).toBe(edited);

  await paste(page, PROXMOX_LISTING + ONE_MORE_GUEST);
  await page.getByRole("button", { name: "Add to shop" }).click();
  await expect(verdicts).toHaveCount(4);
  await dialog.getByRole("button", { name: "Go to the design" }).click();
  await expect(card(page, "git")).toBeVisible();
  await expect(card(page, "desk")).toContainText("16 GiB");
  await paste(page, PROXMOX_LISTING);
  await expect(messages(page)).toContainText("shop has all of these machines already");

  await chooseFromMenu(page, "Open");
  await page.getByText("Made your machines by hand?").click();
  await expect(page.getByRole("dialog")).toContainText("pvesh get /cluster/resources");
  await expectAccessible(page);
});

test("the same machines can be copied instead", async ({ page }) => {
  await welcome(page);
  await paste(page, PROXMOX_LISTING);
  await page.getByRole("button", { name: "Copy them instead" }).click();
  await expect(page.getByRole("dialog", { name: "Imported" })).toContainText("These are new machines");
  await page.keyboard.press("Escape");
  expect(await designText(page)).not.toContain("adopted");
});
