import { GiB } from "../packages/model/src/internal.ts";
import { designText, expect, expectAccessible, openDesign, openExample, settled, test } from "./support/designer.ts";
import { analysed, command, enter, field, inspector, part } from "./support/inspector.ts";

const LAB = `topoform: 1
name: lab
platform: libvirt
defaults:
  node: { memory: 4 GiB }
images:
  debian: { url: /srv/debian.qcow2 }
networks:
  lan: { mode: nat, ipv4: 10.0.0.0/24 }
  back: { ipv4: 10.0.1.0/24 }
nodes:
  web:
    count: 3 # one for each zone
    cpus: 2
    disks: [{ size: 20 GiB, image: debian }]
    interfaces: [{ network: lan, ipv4: 10.0.0.10 }, back]
  db:
    cpus: 8
    disks: [{ size: 20 GiB, image: debian }]
    interfaces: [back]
`;

test.beforeEach(async ({ page }) => {
  await openDesign(page, LAB);
  await command(page, "web");
});

test("typing is one undo step, and the values on the way change no machine", async ({ page }) => {
  const count = field(inspector(page), "Count");
  await enter(inspector(page), { Count: "11" });
  await command(page, "db");
  await enter(inspector(page), { Count: "2" });
  await command(page, "web");
  const before = await analysed(page);
  const text = await designText(page);

  await count.selectText();
  for (const key of ["1", "2"]) {
    await page.keyboard.press(key);
    await settled(page);
  }
  const { machines } = (await analysed(page)).topology;
  const values = (all: typeof machines) =>
    all.map(({ id, slot, interfaces }) => [id, slot, interfaces.at(-1)?.ipv4.address]);
  expect(values(machines.filter(({ id }) => id !== "web.12"))).toEqual(values(before.topology.machines));
  expect(await designText(page)).toContain("count: 12 # one for each zone");

  await page.keyboard.press("Control+z");
  await expect(count).toHaveValue("11");
  expect(await designText(page)).toBe(text);
});

test("late answers leave the text being typed alone, and leaving the item keeps it", async ({ page }) => {
  const memory = field(inspector(page), "Memory");
  await memory.pressSequentially("16g");
  await settled(page);
  await expect(memory).toHaveValue("16g");
  await page.keyboard.press("Enter");
  await expect(memory).toHaveValue("16 GiB");

  await memory.fill("24");
  await command(page, "db");
  await command(page, "web");
  await expect(memory).toHaveValue("24");
  await expect(memory).toHaveAttribute("aria-invalid", "true");
  await inspector(page)
    .getByRole("button", { name: /24 GiB/ })
    .click();
  await expect(memory).toHaveValue("24 GiB");
});

test("an inherited value shows as such, and can be overridden and reset", async ({ page }) => {
  const memory = field(inspector(page), "Memory");
  await expect(memory).toHaveValue("");
  await expect(memory).toHaveAttribute("placeholder", "4 GiB");
  await expect(memory).toHaveAccessibleDescription("Memory of each machine.");
  await expect(await part(page, "Size")).toContainText("from defaults");
  await enter(inspector(page), { Memory: "8g" });
  await inspector(page).getByRole("button", { name: "Reset Memory to the value from defaults" }).click();
  await expect(memory).toHaveValue("");
  expect((await analysed(page)).design.nodes?.web?.memory).toBeUndefined();
});

test("several items are edited at once", async ({ page }) => {
  await page.keyboard.press("Control+a");
  await expect(inspector(page).getByRole("heading", { level: 2 })).toHaveText("2 nodes 4 machines");
  await expect(field(inspector(page), "vCPUs")).toHaveAttribute("placeholder", "Mixed");
  await enter(inspector(page), { vCPUs: "6" });
  await enter(await part(page, "Disk 1"), { Size: "30g" });
  await inspector(page).getByRole("button", { name: "2 networks" }).click();
  await enter(inspector(page), { MTU: "9000" });
  const { machines, networks } = (await analysed(page)).topology;
  expect(machines.map(({ cpus, disks }) => [cpus, disks[0]?.size])).toEqual(Array(4).fill([6, 30 * GiB]));
  expect(networks.map(({ mtu }) => mtu)).toEqual([9000, 9000]);
});

test("one machine is overridden or removed, and the others stay as they were", async ({ page }) => {
  const addresses = async () =>
    (await analysed(page)).topology.machines
      .filter(({ node }) => node === "web")
      .map(({ index, interfaces }) => [index, ...interfaces.map(({ ipv4 }) => ipv4.address)]);
  const [first, , third] = await addresses();
  await inspector(page).getByRole("button", { name: "lab-web-02" }).click();
  await expect(field(await part(page, "Interface 1"), "IPv4")).toHaveAttribute("placeholder", "10.0.0.11");
  await enter(await part(page, "Interface 2"), { IPv4: "10.0.1.99" });
  expect(await addresses()).toEqual([first, [2, "10.0.0.11", "10.0.1.99"], third]);

  await inspector(page).getByRole("button", { name: "Remove this machine" }).click();
  expect(await addresses()).toEqual([first, third]);
  expect((await analysed(page)).design.nodes?.web).toMatchObject({ count: 2, skip: [2] });
});

test("rows are added, moved and removed, and an unfinished map waits", async ({ page }) => {
  await inspector(page).getByRole("button", { name: "Add disk" }).press("Enter");
  await expect(field(await part(page, "Disk 2"), "Size")).toBeFocused();
  await (await part(page, "Interface 2")).getByRole("button", { name: "Move interface 2 up" }).click();
  await settled(page);
  await (await part(page, "Interface 2")).getByRole("button", { name: "Remove interface 2" }).click();
  await enter(await part(page, "libvirt settings"), { Extra: "on_crash: [restart" });
  await command(page, "db");
  await command(page, "web");
  await expect(inspector(page).getByRole("alert")).toContainText("Not saved yet");
  await expect(field(inspector(page), "Extra")).toHaveValue("on_crash: [restart");
  await expectAccessible(page);
  await enter(inspector(page), { Extra: "on_crash: restart" });
  expect((await analysed(page)).topology.machines[0]).toMatchObject({
    disks: [{ id: "root" }, { id: "data" }],
    interfaces: [{ network: "back" }],
    extra: { on_crash: "restart" },
  });
});

test("site items are added, renamed and removed", async ({ page }) => {
  await command(page, "Edit images");
  await field(inspector(page), "New image").fill("debian");
  await expect(inspector(page).getByRole("alert")).toContainText("already");
  await field(inspector(page), "New image").fill("constructor");
  await page.keyboard.press("Enter");
  await expect(field(inspector(page), "URL")).toBeFocused();
  await inspector(page).getByRole("button", { name: "Delete image" }).click();
  await command(page, "Edit images");
  await inspector(page)
    .getByRole("button", { name: /^debian/ })
    .click();
  await inspector(page).getByRole("button", { name: "Rename image" }).click();
  await page.getByRole("textbox", { name: "New name" }).fill("trixie");
  await page.keyboard.press("Enter");
  const { design } = await analysed(page);
  expect(Object.keys(design.images ?? {})).toEqual(["trixie"]);
  expect(design.nodes?.db?.disks?.[0]?.image).toBe("trixie");
});

test("a change of platform lists what needs attention", async ({ page }) => {
  await openExample(page, "virtual-dc");
  await command(page, "Switch to OpenStack");
  const list = inspector(page).getByRole("region", { name: "Now on OpenStack" });
  await expect(list.locator("[data-rule=platform-unsupported]").first()).toBeVisible();
  await expect(list).toContainText(
    "libvirt settings are kept, but not used: defaults.node, pools.inner, nodes.opnsense.",
  );
  await expectAccessible(page);
  await enter(inspector(page), { Platform: { choose: "libvirt" } });
  await expect(inspector(page).getByRole("region")).toBeHidden();
});

test("a fault that only the exporters find shows beside its field and on its card, before any export", async ({
  page,
}) => {
  const problems = page.getByRole("region", { name: "Problems" });
  await enter(await part(page, "libvirt settings"), { Extra: "on_crush: restart" });
  await expect(problems).toContainText("on_crush");
  await expect(field(inspector(page), "Extra")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator('.card[data-trouble="error"]')).toHaveCount(1);
  await enter(inspector(page), { Extra: "on_crash: restart" });
  await expect(problems).not.toContainText("error");
});

test("the page asks before a reload loses text that could not be saved", async ({ page }) => {
  await enter(await part(page, "libvirt settings"), { Extra: "on_crash: [restart" });
  const question = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await question).type()).toBe("beforeunload");
  await (await question).dismiss();
  await expect(field(inspector(page), "Extra")).toHaveValue("on_crash: [restart");
});

test("takes user data from a file, reads it again, and refuses a private key", async ({ page }) => {
  const firstBoot = await part(page, "First boot");
  const choose = async (button: string, text: string) => {
    const chooser = page.waitForEvent("filechooser");
    await firstBoot.getByRole("button", { name: button }).click();
    await (await chooser).setFiles({ name: "web.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  };
  const userData = async () => (await analysed(page)).topology.machines[0]?.cloudInit?.userData;
  await choose("From a file", "#cloud-config\r\ntimezone: UTC\r\n");
  await expect.poll(userData).toEqual({ timezone: "UTC" });
  expect(await designText(page)).toContain("<<file:web.yaml>>");
  await choose("Read a file again", "#cloud-config\ntimezone: CET\n");
  await expect.poll(userData).toEqual({ timezone: "CET" });
  await choose("Read a file again", "b3BlbnNzaC1rZXktdjEAAAAA");
  await expect(page.getByText("web.yaml was not read. It is a private key").first()).toBeVisible();
  expect(await userData()).toEqual({ timezone: "CET" });
});
