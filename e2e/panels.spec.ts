import { GiB } from "../packages/model/src/internal.ts";
import { exampleText, expect, expectAccessible, openDesign, openExample, test } from "./support/designer.ts";
import { analysed, field, inspector, showView } from "./support/inspector.ts";

const HEAD = "topoform: 1\nname: lab\nplatform: libvirt\n";

test("a problem leads to its field and its machines, and is fixed or accepted in one click", async ({ page }) => {
  const tight = exampleText("virtual-dc").replace("512 GiB", "384 GiB").replace("4 TiB", "2 TiB");
  await openDesign(page, tight.replace("bridge: br-vr1-dc1-wan", "bridge: br-wan, ipv4: { cidr: 10.0.0.5/24 }"));
  const problems = page.getByRole("region", { name: "Problems" });
  const capacity = page.getByRole("region", { name: "Capacity" });
  await expect(capacity.getByRole("listitem")).toHaveText([
    "vCPUs 106 on 64 · 1.7×",
    "Memory 386 of 384 GiB, over the limit",
    "Pool inner 2.8 of 2 TiB, over the limit",
  ]);

  const hostBits = problems.locator("[data-rule=cidr-host-bits]");
  await hostBits.locator(".problem-message").click();
  await expect(field(inspector(page), "CIDR")).toBeFocused();
  await expect(field(inspector(page), "CIDR")).toHaveAccessibleDescription(/10\.0\.0\.5\/24/);
  await expectAccessible(page);
  await hostBits.locator(".problem-fix").click();
  await expect(field(inspector(page), "CIDR")).toHaveValue("10.0.0.0/24");

  await problems.locator("[data-rule=pool-capacity]").getByRole("button", { name: "Accept" }).click();
  await expect(problems.getByRole("button", { name: "1 accepted" })).toBeVisible();
  await expect(problems.locator("[data-rule=pool-capacity]")).toBeHidden();

  await problems.getByRole("button", { name: "Show machines" }).click();
  await expect(page.getByRole("main")).toContainText("386 GiB");
  await capacity.getByRole("button", { name: /^Memory/ }).click();
  await expect(field(inspector(page), "Memory")).toBeFocused();
  await page.keyboard.type("1t");
  await expect(problems.locator("[data-rule=host-memory]")).toBeHidden();
});

test("capacity covers NUMA nodes and quota", async ({ page }) => {
  const capacity = page.getByRole("region", { name: "Capacity" });
  await openExample(page, "talos-proxmox");
  await capacity.getByRole("button", { name: "hvm-2" }).click();
  await expect(capacity).toContainText("Memory 83 of 128 GiB");
  await expect(capacity).toContainText("NUMA 0 8/8 pinned · 27 of 32 GiB");
  await openExample(page, "openstack-kube");
  await expect(capacity).toContainText("Instances 3 of 10");
});

test("the table sorts, filters and edits from the keyboard", async ({ page }) => {
  await openExample(page, "rke2-lab");
  await showView(page, "Machines");
  const names = page.getByRole("grid").locator("td:first-child");
  for (const _ of ["ascending", "descending"])
    await page.getByRole("button", { name: "lan", exact: true }).press("Enter");
  await expect(names).toHaveText(
    ["agent-1", "agent-0", "master-2", "master-1", "master-0"].map((each) => `rke2-${each}`),
  );

  await page.getByRole("gridcell", { name: "rke2-master-1" }).click();
  for (const key of ["ArrowRight", "ArrowRight", "8", "Tab", "3", "2", "g", "Tab", "9", "Escape"])
    await page.keyboard.press(key);
  const edited = await analysed(page);
  expect(edited.design.nodes?.master?.machines).toEqual({ 1: { cpus: 8, memory: 32 * GiB } });
  await expectAccessible(page);

  for (const key of ["ArrowLeft", "1", "6", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("gridcell", { name: "16", exact: true })).toHaveAttribute("title", /unit/);
  for (const key of ["ArrowLeft", "Backspace", "Enter"]) await page.keyboard.press(key);
  expect((await analysed(page)).design.nodes?.master?.machines).toEqual({ 1: { cpus: 8 } });
  await page.getByRole("searchbox").fill("122.13");
  await expect(names).toHaveText(["rke2-agent-0"]);
});

test("the table holds 5,000 machines and draws a screenful", async ({ page }) => {
  await openDesign(
    page,
    `${HEAD}networks: { lan: { ipv4: 10.0.0.0/8 } }\nnodes: { n: { count: 5000, interfaces: [lan] } }\n`,
  );
  await showView(page, "Machines");
  await page.getByRole("grid").press("Control+End");
  await expect(page.getByRole("gridcell", { name: "lab-n-5000" })).toBeInViewport();
  expect(await page.getByRole("grid").getByRole("row").count()).toBeLessThan(60);
});

test("the address map shows each use, for a /8, a /64 and each host", async ({ page }) => {
  await openDesign(
    page,
    `${HEAD}networks:
  lan: { mode: nat, ipv4: { cidr: 10.0.0.0/8, dhcp: 10.1.0.0/16, reserved: 10.0.0.2-10.0.0.9 }, ipv6: "fd00::/64" }
nodes: { web: { count: 2, interfaces: [{ network: lan, ipv4: 10.200.0.7 }] } }\n`,
  );
  await showView(page, "Addresses");
  const wide = page.getByRole("article", { name: "lan 10.0.0.0/8" });
  await expect(wide.locator("header li")).toHaveText(["2 used", "9 reserved", "65,536 DHCP", "17 million free"]);
  await expect(wide.getByTitle("10.200.0.8: lab-web-02")).toHaveAttribute("data-use", "used");
  await expect(page.getByRole("article", { name: "lan fd00::/64" })).toContainText("about 2⁶⁴ free");
  await wide.getByRole("button", { name: "10.200.0.7 lab-web-01" }).click();
  await expect(inspector(page).getByRole("heading", { level: 2 })).toHaveText("lab-web-01");
  await expectAccessible(page);

  await openExample(page, "talos-proxmox");
  await showView(page, "Addresses");
  await page.getByRole("searchbox").fill("172.16.0.150");
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.getByRole("button", { name: "on hvm-2" }).click();
  await expect(page.getByTitle("172.16.0.144: gateway")).toHaveAttribute("data-use", "reserved");
  await expect(page.getByTitle("172.16.0.150: free")).toBeVisible();
});
