import { GiB } from "../packages/model/src/internal.ts";
import {
  card,
  drag,
  expect,
  expectAccessible,
  openBlank,
  openDesign,
  openExample,
  paletteEntry,
  rail,
  settled,
  test,
} from "./support/designer.ts";
import { chooseExport, exported, fileIn, paste } from "./support/files.ts";
import { analysed, command, enter, field, inspector, part, showView } from "./support/inspector.ts";

const design = (platform: string, rest: string) => `topoform: 1\nname: lab\nplatform: ${platform}\n${rest}\n`;
const IMAGE = "images: { os: { url: https://images.example.org/os.qcow2, size: 3 GiB } }";
const LAN =
  "networks: { lan: { mode: bridge, bridge: vmbr0, dns: 9.9.9.9, ipv4: { cidr: 10.0.0.0/24, gateway: 10.0.0.1, static: 10.0.0.100-10.0.0.199 } } }";
const WEB = "nodes: { web: { count: 3, disks: [{ size: 20 GiB, image: os }], interfaces: [lan] } }";
const problem = (page, rule: string) => page.getByRole("region", { name: "Problems" }).locator(`[data-rule=${rule}]`);

test("machines that were never exported spread over hosts that come later", async ({ page }) => {
  await openDesign(page, design("proxmox", LAN));
  await paletteEntry(page, "Talos").click();
  await expect(field(inspector(page), "Pods")).toBeVisible();
  for (const host of ["pve1", "pve2"]) {
    await paletteEntry(page, "Hosts").click();
    await field(inspector(page), "New host").fill(host);
    await page.keyboard.press("Enter");
    await expect(inspector(page).getByRole("heading", { name: host })).toBeVisible();
  }
  await card(page, "control").click();
  await enter(await part(page, "Placement"), { Spread: { choose: "soft" } });
  const { machines } = (await analysed(page)).topology;
  expect(new Set(machines.filter(({ node }) => node === "control").map(({ host }) => host)).size).toBe(2);
});

test("a cluster joins the selected bridge, and a fix gives that a static range", async ({ page }) => {
  const vlan =
    "{ mode: bridge, bridge: vmbr0, vlan: 20, dns: 9.9.9.9, ipv4: { cidr: 10.0.20.0/24, gateway: 10.0.20.1 } }";
  await openDesign(page, design("proxmox", `networks: { vlan: ${vlan} }`));
  await rail(page, "vlan").click();
  await paletteEntry(page, "Talos").click();
  await problem(page, "static-range-missing")
    .getByRole("button", { name: /^Give out/ })
    .click();
  const { topology, problems } = await analysed(page);
  expect([topology.networks.length, topology.clusters[0]!.network]).toEqual([1, "vlan"]);
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("a count past the limit and memory in the wrong unit show at their fields", async ({ page }) => {
  await openDesign(page, design("libvirt", [IMAGE, LAN, WEB].join("\n")));
  await card(page, "web").click();
  await enter(inspector(page), { Count: "6000" });
  await expect(field(inspector(page), "Count")).toHaveAccessibleDescription(/at most 5,000 machines, so it is still 3/);
  await enter(inspector(page), { Memory: "4 MB" });
  await expectAccessible(page);
  await inspector(page).getByRole("button", { name: "Make it 4 GiB" }).click();
  expect((await analysed(page)).topology.machines[0]!.memory).toBe(4 * GiB);
});

test("search finds settings, and a design without a key says so", async ({ page }) => {
  await openDesign(page, design("proxmox", [IMAGE, LAN, WEB].join("\n")));
  await expect(page.getByRole("region", { name: "Problems" })).toContainText("no SSH key");
  await command(page, "ssh");
  await expect(field(inspector(page), "SSH keys")).toBeFocused();
  await command(page, "spread");
  await expect(field(inspector(page), "Spread")).toBeFocused();
});

test("the focus follows work done by keyboard", async ({ page }) => {
  await openBlank(page);
  const canvas = page.getByRole("region", { name: "Canvas" });
  await expect(canvas).toBeFocused();
  await page.keyboard.press("n");
  await expect(rail(page, "lan")).toBeFocused();
  await page.keyboard.press("m");
  await expect(card(page, "machine")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(field(inspector(page), "Count")).toBeFocused();
  await card(page, "machine").focus();
  await page.keyboard.press("Delete");
  await expect(canvas).toBeFocused();
});

test("a wire does not move onto a network that its node is on", async ({ page }) => {
  await openDesign(page, design("libvirt", "networks: { a: {}, b: {} }\nnodes: { n: { interfaces: [a, b] } }"));
  await drag(page, page.getByRole("button", { name: "Interface 1 of n, on a" }), rail(page, "b"));
  await expect(page.getByText("n is already on b.")).toBeVisible();
  expect((await analysed(page)).topology.machines[0]!.interfaces.map(({ network }) => network)).toEqual(["a", "b"]);
});

test("the table's cells are pasted into and cleared as in a spreadsheet", async ({ page }) => {
  await openDesign(page, design("libvirt", [IMAGE, LAN, WEB].join("\n")));
  await showView(page, "Machines");
  const sizes = async () => (await analysed(page)).topology.machines.map((each) => [each.cpus, each.memory! / GiB]);
  await page.getByRole("gridcell", { name: "2", exact: true }).first().click();
  await paste(page, "4\t8 GiB\r\n6\t12 GiB\r\n");
  expect(await sizes()).toEqual([
    [4, 8],
    [6, 12],
    [2, 2],
  ]);
  for (const key of ["Shift+ArrowDown", "Delete"]) await page.keyboard.press(key);
  expect(await sizes()).toEqual([
    [2, 8],
    [2, 12],
    [2, 2],
  ]);
});

test("a fix prefers what has not been exported, and the other says what it costs", async ({ page }) => {
  const networks = "networks: { lan: { mode: nat, ipv4: 10.0.1.0/24 }, backend: { mode: nat, ipv4: 10.0.2.0/24 } }";
  await openDesign(page, design("libvirt", [IMAGE, networks, WEB].join("\n")));
  await exported(page);
  await rail(page, "backend").click();
  await enter(inspector(page), { CIDR: "10.0.0.0/16" });
  const overlap = problem(page, "network-overlap");
  await expect(overlap.locator(".problem-fix")).toHaveText(/^Move backend to [\d./]+$/);
  await overlap.getByRole("button", { name: "Other fixes" }).click();
  await expect(page.getByRole("menuitem")).toHaveText(/Move lan .*\(renumbers 3 exported machines\)/);
});

test("an unknown host is asked for, and a duplicate address is marked on the map", async ({ page }) => {
  const twins = WEB.replace("count: 3,", "count: 2, hosts: [unknown],").replace(
    "[lan]",
    "[{ network: lan, ipv4: [10.0.0.7, 10.0.0.7] }]",
  );
  await openDesign(page, design("proxmox", [IMAGE, LAN, twins].join("\n")));
  await problem(page, "reference-missing").getByRole("button", { name: "Name the host" }).click();
  await page.keyboard.type("pve-1.lab\n");
  expect((await analysed(page)).topology.hosts.map(({ name }) => name)).toEqual(["pve-1.lab"]);
  await showView(page, "Addresses");
  await expect(page.locator("[data-clash]")).toHaveAttribute("title", "10.0.0.7: lab-web-01 and lab-web-02");
  await expectAccessible(page);
});

test("what is made of a design with errors says so, and an inventory is refused", async ({ page }) => {
  const name = "a-node-whose-key-is-far-too-long-for-its-card";
  await openDesign(page, design("libvirt", `${IMAGE}\n${LAN}\n${WEB.replace("web: {", `${name}: { memory: lots,`)}`));
  const { bytes } = await exported(page, "Report");
  expect(fileIn(bytes, "README.md")).toMatch(/\*\*The design has 1 error[\s\S]*lots/);
  const words = fileIn(bytes, "diagram.svg").replace(/<[^>]*>/g, "");
  expect([words.includes("The design has 1 error"), words.includes(name)]).toEqual([true, true]);
  await chooseExport(page, "Inventory: Ansible");
  await expect(page.getByRole("dialog")).toContainText("lots");
});

test("a picture of 400 nodes is drawn large enough to read", async ({ page }) => {
  const nodes = Array.from({ length: 400 }, (_, at) => `  n${at}: { interfaces: [net${at % 8}] }`);
  const networks = Array.from({ length: 8 }, (_, at) => `net${at}: {}`);
  await openDesign(page, design("libvirt", `networks: { ${networks.join(", ")} }\nnodes:\n${nodes.join("\n")}`));
  const drawn = Number(/ width="(\d+)/.exec(String((await exported(page, "Picture: SVG")).bytes))![1]);
  expect((await exported(page, "Picture: PNG")).bytes.readUInt32BE(16) / drawn).toBeGreaterThan(0.9);
});

test("a phone cuts no card at its sides", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const name of ["virtual-dc", "talos-proxmox", "libvirt-lab"]) {
    await openExample(page, name);
    await settled(page);
    const boxes = await page
      .locator(".card")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(boxes.filter(({ left, right }) => left < 390 && right > 0).length, name).toBeGreaterThan(0);
    expect(
      boxes.filter(({ left, right }) => [0, 390].some((side) => left < side && right > side)),
      name,
    ).toEqual([]);
  }
});
