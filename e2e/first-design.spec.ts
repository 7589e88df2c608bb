import { lacksTofu, planExport } from "../testing/tofu/index.ts";
import { card, drag, expect, paletteEntry, pointOf, rail, settled, test, wire } from "./support/designer.ts";
import { exported, showView, unzipped } from "./support/files.ts";

test("a lab drawn on an empty canvas downloads, and OpenTofu plans the machines that were on screen", async ({
  page,
}) => {
  await page.goto("./");
  await page
    .getByRole("button", { name: /libvirt/ })
    .first()
    .click();
  const canvas = page.getByRole("region", { name: "Canvas" });
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const problems = page.getByRole("region", { name: "Problems" });
  await expect(canvas).toContainText("Start with a network");

  await drag(page, paletteEntry(page, "NAT"), await pointOf(canvas, 0.5, 0.7));
  await expect(rail(page, "lan")).toContainText("NAT");
  const [, subnet] = /(\d+\.\d+\.\d+)\.0\/24/.exec(await rail(page, "lan").innerText())!;
  await drag(page, paletteEntry(page, "Machine"), await pointOf(canvas, 0.5, 0.3));
  await expect(page.locator(".wire")).toHaveCount(0);
  await wire(page, "machine", "lan");
  await expect(page.locator('.wire[data-node="machine"][data-network="lan"]')).toHaveCount(1);

  await inspector.getByLabel("Count", { exact: true }).fill("3");
  await expect(card(page, "machine")).toContainText("× 3");

  await card(page, "machine").getByRole("button", { name: "Interface 1" }).click();
  const address = inspector.getByLabel("IPv4", { exact: true });
  await address.fill("172.31.9.9");
  await expect(problems).toContainText("172.31.9.9");
  await expect(card(page, "machine").locator(".trouble.error")).toBeVisible();
  await address.fill(`${subnet}.41`);
  await settled(page);
  await expect(problems).not.toContainText("error");
  await expect(page.locator(".trouble")).toHaveCount(0);

  await showView(page, "Machines");
  await expect(page.getByRole("main")).toContainText("lab-machine-03");
  const rows = await page.getByRole("main").getByRole("row").filter({ hasText: "lab-machine" }).allInnerTexts();
  const shown = rows.map((row) => ({
    name: /lab-machine-\d+/.exec(row)![0],
    address: /\d+\.\d+\.\d+\.\d+/.exec(row)![0],
  }));
  expect(shown.map((machine) => machine.address)).toEqual([41, 42, 43].map((host) => `${subnet}.${host}`));

  const files = unzipped((await exported(page)).bytes);
  test.skip(lacksTofu(), "planning the download needs OpenTofu");
  const { resources } = await planExport(files);
  const domains = resources.filter(({ type }) => type === "libvirt_domain");
  const planned = domains.map(({ address: at, values }) => {
    const seed = resources.find(
      (each) =>
        each.type === "libvirt_cloudinit_disk" && each.address.startsWith(at.replace(/\.libvirt_domain.*/, ".")),
    );
    return { name: values.name, address: /(\d+\.\d+\.\d+\.\d+)\/24/.exec(String(seed?.values.network_config))?.[1] };
  });
  expect(planned).toEqual(shown);
});
