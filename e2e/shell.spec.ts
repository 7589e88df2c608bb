import { card, expect, expectAccessible, openBlank, openExample, settled, test } from "./support/designer.ts";

test("axe finds nothing in any view", async ({ page }) => {
  await openBlank(page);
  await expect(page.getByRole("heading", { name: "Start with a network" })).toBeVisible();
  await expectAccessible(page);

  await openExample(page, "talos-proxmox");
  await card(page, "web").click();
  const views = page.getByRole("navigation", { name: "Views" }).getByRole("button");
  await expect(views).toHaveText(["Canvas", "Machines", "Addresses", "Plan", "Code"]);
  for (const view of await views.all()) {
    await view.click();
    await expect(page.getByRole("main")).toContainText("web");
    await expectAccessible(page);
  }
});

test("axe finds nothing in the menus and dialogs", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await card(page, "web").click();
  for (const key of ["Control+k", "?", "w", "F2"]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(card(page, "web")).toBeFocused();
  }
  await page.getByRole("button", { name: "Topoform menu" }).click();
  await expect(page.getByRole("menu")).toBeVisible();
  await expectAccessible(page);
});

test("the chosen theme outlives a reload", async ({ page }) => {
  await openBlank(page);
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a small laptop shows the whole drawing, and a phone shows a part that can be read", async ({ page }) => {
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await page.setViewportSize({ width: 1280, height: 720 });
  await openExample(page, "virtual-dc");
  for (const item of [card(page, "opnsense"), card(page, "storage"), page.getByRole("button", { name: "Export" })]) {
    await expect(item).toBeInViewport({ ratio: 0.99 });
  }
  expect(await overflow()).toBe(0);

  await page.setViewportSize({ width: 390, height: 844 });
  await openExample(page, "virtual-dc");
  await settled(page);
  await expect(card(page, "opnsense").getByText("2 vCPU · 2 GiB")).toBeInViewport();
  expect(await overflow()).toBe(0);
});

test("a crash in one view keeps the design and the other views", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await page.route("**/AddressesView-*.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: "export const AddressesView = () => { throw new Error('broken'); };",
    }),
  );
  await page.getByRole("button", { name: "Addresses" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Your design is safe");
  await page.getByRole("button", { name: "Canvas" }).click();
  await expect(card(page, "web")).toBeVisible();
});
