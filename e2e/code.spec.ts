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
import { appendYaml, retype, showView, yamlEditor } from "./support/files.ts";

test("the YAML, the canvas and the export's files keep in step, comments included", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  await appendYaml(
    page,
    "  cache: { memory: 3 GiB, disks: [{ size: 9 GiB, image: debian }], interfaces: [lan] } # mine\n",
  );
  const main = page.getByRole("textbox", { name: "Contents of main.tf" });
  await main.press("ControlOrMeta+End");
  await page.locator(".cm-scroller", { has: main }).evaluate((scroller) => scroller.scrollTo(0, 1e6));
  await expect(main).toContainText("lab-cache-01");
  await expectAccessible(page);
  await page.getByRole("combobox", { name: "Export as" }).selectOption("Pulumi");
  await expect(page.getByRole("textbox", { name: "Contents of index.ts" })).toContainText("import { Machine }");

  await showView(page, "Canvas");
  await expect(card(page, "cache")).toContainText("3 GiB");
  await card(page, "db").click();
  await page.keyboard.press("Delete");
  await expect(card(page, "db")).toHaveCount(0);
  await showView(page, "Code");
  await expect(yamlEditor(page)).toContainText("# mine");
  await expect(yamlEditor(page)).not.toContainText("/srv/data");
  await yamlEditor(page).press("ControlOrMeta+z");
  await expect(yamlEditor(page)).toContainText("/srv/data");
});

test("a problem is marked where it is and mended from there, and Windows line ends stay", async ({ page }) => {
  const text = exampleText("libvirt-lab").replaceAll("\n", "\r\n");
  await openDesign(page, text);
  await appendYaml(page, "    autostrat: false\n");
  const mark = page.locator(".cm-lintRange-error");
  await expect(mark).toHaveText("autostrat");
  expect(await designText(page)).toBe(`${text}    autostrat: false\r\n`);
  await mark.hover();
  await page.locator(".cm-diagnosticAction", { hasText: "autostart" }).click();
  await expect(yamlEditor(page)).toContainText("autostart: false");
  await expect(mark).toHaveCount(0);
});

test("a node typed in above the others takes none of their addresses", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  const addresses = async () => {
    await showView(page, "Machines");
    return (await page.getByRole("row", { name: /lab-web-01/ }).innerText()).match(/10\.20\.\d+\.\d+/g);
  };
  const before = await addresses();
  expect(before).not.toBeNull();
  const first = "  first: { disks: [{ size: 9 GiB, image: debian }], interfaces: [lan, backend] }\n";
  await retype(page, (text) => text.replace("nodes:\n", `nodes:\n${first}`));
  await expect.poll(() => designText(page)).toContain("assigned:");
  expect(await addresses()).toEqual(before);
});
