import { parse } from "yaml";
import {
  card,
  designText,
  expect,
  expectAccessible,
  openExample,
  paletteEntry,
  settled,
  test,
} from "./support/designer.ts";
import { chooseFromMenu, expectSaved, exported, fileIn, showView } from "./support/files.ts";

test("an environment is edited and exported apart from the design", async ({ page }) => {
  const show = async (key: string) => {
    await page.getByRole("button", { name: /^Environment:/ }).click();
    await page
      .getByRole("menu")
      .getByText(new RegExp(`^${key}`))
      .first()
      .click();
    await settled(page);
  };
  await openExample(page, "openstack-web");
  await exported(page);
  await chooseFromMenu(page, "Add an environment…");
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expect(page.getByRole("heading", { name: "shop-staging" }).first()).toBeVisible();

  await card(page, "web").click();
  await page.getByLabel("Count", { exact: true }).fill("1");
  await page.keyboard.press("Enter");
  await expect(card(page, "web")).not.toContainText("× 3");
  await expectAccessible(page);
  const file = parse(await designText(page));
  expect([file.nodes.web.count, file.environments.staging.nodes]).toEqual([3, { web: { count: 1 } }]);

  // Compared with the design's own export, this would lose two machines, and ask first.
  const { bytes } = await exported(page);
  expect(parse(fileIn(bytes, "topoform.yaml"))).toMatchObject({ name: "shop-staging", nodes: { web: { count: 1 } } });
  await show("Main");
  await expect(card(page, "web")).toContainText("× 3");
  await showView(page, "Plan");
  await expect(page.getByText("Compared with your last export")).toBeVisible();
  expect(parse(fileIn((await exported(page)).bytes, "topoform.yaml")).name).toBe("shop");

  await expectSaved(page);
  await page.reload();
  await show("staging");
  await showView(page, "Canvas");
  await card(page, "web").click();
  await page.getByLabel("Count", { exact: true }).fill("2");
  await page.keyboard.press("Enter");
  await expect(card(page, "web")).toContainText("1 new");
});

test("a load balancer is drawn in front of the selected node", async ({ page }) => {
  await openExample(page, "openstack-web");
  await card(page, "db").click();
  await paletteEntry(page, "Load balancer").click();
  const added = page.locator('.react-flow__node[data-id="balancers/front-2"]');
  await expect(added).toContainText("to db");
  await page.keyboard.press("ArrowUp");
  await expect.poll(async () => parse(await designText(page)).layout?.balancers?.["front-2"]).toHaveLength(2);
  await page.getByRole("button", { name: /TCP 80/ }).click();
  await expectAccessible(page);
});
