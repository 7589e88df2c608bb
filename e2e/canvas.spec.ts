import type { Page } from "@playwright/test";
import { parse } from "yaml";
import { largeDesign } from "../testing/large-design.ts";
import {
  card,
  designText,
  drag,
  expect,
  openDesign,
  openExample,
  paletteEntry,
  pointOf,
  rail,
  settled,
  test,
} from "./support/designer.ts";

const LAB = `topoform: 1
name: lab
platform: libvirt
images:
  debian: { url: /srv/images/debian.qcow2 }
networks:
  lan: { mode: nat, ipv4: 10.0.0.0/24 }
  back: { mode: isolated, ipv4: 10.0.1.0/24 }
nodes:
  web:
    disks: [{ size: 20 GiB, image: debian }]
    interfaces: [{ network: lan, ipv4: 10.0.0.10 }]
  db:
    disks: [{ size: 20 GiB, image: debian }]
    interfaces: [lan]
`;

const design = async (page: Page) => parse(await designText(page));
const wires = (page: Page, node: string, network?: string) =>
  page.locator(`.wire[data-node="${node}"]${network ? `[data-network="${network}"]` : ""}`);
const selected = (page: Page) => page.locator(".react-flow__node.selected");

test("a drag moves a card in one undo step, and changes only the layout", async ({ page }) => {
  await openDesign(page, LAB);
  const from = await pointOf(card(page, "db"));
  await drag(page, from, { x: from.x + 203, y: from.y - 77 });
  const to = await pointOf(card(page, "db"));
  expect(Math.hypot(to.x - from.x - 200, to.y - from.y + 80)).toBeLessThan(12);
  const { layout, ...rest } = await design(page);
  expect(Object.keys(layout.nodes)).toEqual(["web", "db"]);
  expect(rest).toEqual(parse(LAB));

  // The rail has stretched to meet the wire.
  expect((await pointOf(wires(page, "db"))).x).toBeLessThan((await pointOf(rail(page, "lan"), 1)).x);

  await page.keyboard.press("Control+z");
  expect(await designText(page)).toBe(LAB);
  await page.keyboard.press("Control+Shift+z");
  await settled(page);
  expect(await pointOf(card(page, "db"))).toEqual(to);
  await page.getByRole("button", { name: "Tidy" }).click();
  expect((await design(page)).layout).toBeUndefined();
});

test("wires are made by dropping a node on a rail, moved by dragging, and deleted", async ({ page }) => {
  await openDesign(page, LAB);
  await drag(page, paletteEntry(page, "Storage"), await pointOf(rail(page, "back"), 0.9, 0.6));
  expect((await design(page)).nodes.storage.interfaces).toEqual(["back"]);

  const home = await pointOf(card(page, "db"));
  await drag(page, home, await pointOf(rail(page, "back"), 0.5, 0.6));
  expect((await design(page)).nodes.db.interfaces).toEqual(["lan", "back"]);
  expect(await pointOf(card(page, "db"))).toEqual(home);

  // The address that it stated was the old network's.
  await drag(page, wires(page, "web"), await pointOf(rail(page, "back"), 0.5, 0.6));
  await expect(wires(page, "web", "back")).toHaveCount(1);
  expect(await designText(page)).not.toContain("10.0.0.10");
  await expect(page.locator(".trouble.error")).toHaveCount(0);

  await wires(page, "db", "lan").click();
  await page.keyboard.press("Delete");
  expect((await design(page)).nodes.db.interfaces).toEqual(["back"]);
});

test("Escape calls a drag off", async ({ page }) => {
  await openDesign(page, LAB);
  const over = await pointOf(rail(page, "back"), 0.5, 0.6);
  await paletteEntry(page, "Machine").hover();
  await page.mouse.down();
  await page.mouse.move(over.x, over.y, { steps: 3 });
  await expect(page.locator(".rail.target")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await designText(page)).toBe(LAB);

  const home = await pointOf(card(page, "web"));
  await page.mouse.move(home.x, home.y);
  await page.mouse.down();
  await page.mouse.move(home.x, home.y - 80, { steps: 4 });
  await expect.poll(() => pointOf(card(page, "web"))).not.toEqual(home);
  await page.keyboard.press("Escape");
  await page.mouse.move(over.x, over.y, { steps: 3 });
  await page.mouse.up();
  expect(await designText(page)).toBe(LAB);
  expect(await pointOf(card(page, "web"))).toEqual(home);
});

test("a box selects cards, which move, duplicate and delete together", async ({ page }) => {
  await openDesign(page, LAB);
  await drag(page, await pointOf(card(page, "web"), -0.1, -0.3), await pointOf(card(page, "db"), 1.1, 1.2));
  await expect(selected(page)).toHaveCount(2);
  const before = await pointOf(card(page, "web"));
  const grip = await pointOf(card(page, "db"));
  await drag(page, grip, { x: grip.x, y: grip.y - 100 });
  expect((await pointOf(card(page, "web"))).y).toBeLessThan(before.y - 80);

  await page.keyboard.press("Control+d");
  await expect(page.locator(".card")).toHaveCount(4);
  await expect(card(page, "web-2")).toHaveClass(/selected/);
  await expect(page.locator(".trouble.error")).toHaveCount(0);
  await card(page, "db").click({ modifiers: ["Shift"] });
  await card(page, "db").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Delete" }).click();
  expect(Object.keys((await design(page)).nodes)).toEqual(["web"]);
});

test("a node copied in one tab is pasted in another, with what it needs", async ({ page, context }) => {
  await openDesign(page, LAB);
  await card(page, "web").click();
  await page.keyboard.press("Control+c");

  const other = await context.newPage();
  await openDesign(other, "topoform: 1\nname: other\nplatform: libvirt\n");
  await other.getByRole("region", { name: "Canvas" }).click({ position: { x: 40, y: 40 } });
  await other.keyboard.press("Control+v");
  await expect(wires(other, "web", "lan")).toHaveCount(1);
  await other.keyboard.press("Control+v");
  await expect(other.locator(".card")).toHaveCount(2);
  await expect(other.locator(".trouble.error")).toHaveCount(0);
});

test("a rename follows references, and can keep the machines' names", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "Firefox's driver sends no double click");
  await openDesign(page, LAB);
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const dialog = page.getByRole("dialog");
  await card(page, "web").dblclick();
  await dialog.getByRole("textbox").fill("db");
  await expect(dialog).toContainText("already");
  await expect(dialog.getByRole("button", { name: "Rename" })).toBeDisabled();
  await dialog.getByRole("textbox").fill("front");
  await dialog.getByRole("checkbox").check();
  await dialog.getByRole("button", { name: "Rename" }).click();
  await expect(card(page, "front")).toHaveClass(/selected/);
  await expect(inspector).toContainText("lab-web-01");

  await card(page, "db").dblclick();
  await dialog.getByRole("checkbox").uncheck();
  await dialog.getByRole("textbox").fill("data");
  await page.keyboard.press("Enter");
  await expect(inspector).toContainText("lab-data-01");

  await rail(page, "lan").dblclick({ position: { x: 10, y: 10 } });
  await dialog.getByRole("textbox").fill("office");
  await page.keyboard.press("Enter");
  await expect(page.locator('.wire[data-network="office"]')).toHaveCount(2);
});

test("a dropped cluster is a frame of wired nodes, which its label drags", async ({ page }) => {
  await openDesign(page, "topoform: 1\nname: lab\nplatform: proxmox\n");
  await drag(page, paletteEntry(page, "Talos"), page.getByRole("region", { name: "Canvas" }));
  await expect(page.locator('.wire[data-network="lan"]')).toHaveCount(2);
  await expect(page.locator(".trouble")).toHaveCount(0);
  const before = await pointOf(card(page, "workers"));
  const label = await pointOf(page.locator(".frame-label"));
  await drag(page, label, { x: label.x, y: label.y - 100 });
  expect((await pointOf(card(page, "workers"))).y).toBeLessThan(before.y - 80);
});

test("switching platform keeps the design, and marks what needs attention", async ({ page }) => {
  await openExample(page, "virtual-dc");
  await expect(page.locator(".wire")).toHaveCount(20);
  await page.getByRole("button", { name: "Platform: libvirt" }).click();
  await page.getByRole("menuitemradio", { name: "OpenStack" }).click();
  await expect(page.getByRole("region", { name: "Messages" })).toContainText(/things? needs? attention/);
  await expect(rail(page, "wan").locator(".trouble.error")).toBeVisible();
  await expect(page.locator(".wire")).toHaveCount(20);
  await expect(paletteEntry(page, "Host bridge")).toBeDisabled();
});

test("the keyboard alone adds, wires, moves, rewires, finds and deletes", async ({ page }) => {
  await openDesign(page, "topoform: 1\nname: lab\nplatform: libvirt\n");
  await expect(page.getByRole("heading", { name: "Start with a network" })).toBeVisible();
  const { keyboard } = page;
  async function choose(key: string, search: string) {
    await keyboard.press(key);
    await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
    await keyboard.type(search);
    await keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
  }

  // No pause between them: each waits its turn.
  await keyboard.type("nmn");
  await expect(rail(page, "lan-2")).toBeVisible();
  expect((await design(page)).nodes.machine.interfaces).toEqual(["lan"]);
  await choose("Control+k", "add isolated");
  await expect(rail(page, "private")).toBeVisible();

  await choose("Control+k", "lab-machine-01");
  await expect(card(page, "machine")).toBeFocused();
  await choose("w", "private");
  expect((await design(page)).nodes.machine.interfaces).toEqual(["lan", "private"]);

  await expect(card(page, "machine")).toBeFocused();
  const before = await pointOf(card(page, "machine"));
  await keyboard.press("Shift+ArrowRight");
  await keyboard.press("ArrowRight");
  await settled(page);
  expect((await pointOf(card(page, "machine"))).x - before.x).toBe(40);

  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await choose("w", "lan-2");
  expect((await design(page)).nodes.machine.interfaces).toEqual(["lan-2", "private"]);

  await choose("Control+k", "private");
  await expect(rail(page, "private")).toBeFocused();
  await keyboard.press("Delete");
  expect((await design(page)).nodes.machine.interfaces).toEqual(["lan-2"]);
});

test("a thousand nodes fit the canvas", async ({ page }) => {
  await openDesign(page, largeDesign({ nodes: 1000 }));
  await expect(card(page, "node0")).toBeInViewport({ ratio: 0.9 });
  await expect(card(page, "node999")).toBeInViewport({ ratio: 0.9 });
});

test("from afar every card is a block and every wire is drawn, and both follow a drag", async ({ page }) => {
  await openDesign(page, largeDesign({ nodes: 200 }));
  const drawn = (selector: string) =>
    page.locator(`${selector} path`).evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join(""));
  await expect(card(page, "node7").getByText("node7")).toBeHidden();
  expect((await drawn(".far-wires")).match(/M/g)).toHaveLength(400);

  await card(page, "node7").click();
  const [from, before] = [await pointOf(card(page, "node7")), await drawn(".far-wires.lit")];
  expect(before.match(/M/g)).toHaveLength(2);
  await drag(page, from, { x: from.x, y: from.y - 60 });
  await page.keyboard.press("Escape");
  await expect(selected(page)).toHaveCount(0);
  expect((await pointOf(card(page, "node7"))).y).toBeLessThan(from.y - 50);
  expect(await drawn(".far-wires")).not.toContain(before.slice(0, before.indexOf("M", 1)));
  expect((await drawn(".far-wires")).match(/M/g)).toHaveLength(400);
});
