import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { analyse } from "../packages/model/src/internal.ts";
import { lacksTofu, planExport } from "../testing/tofu/index.ts";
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
import { drop, exported, fileIn, pick, unzipped } from "./support/files.ts";

const MACHINE_TYPES = ["libvirt_domain", "proxmox_virtual_environment_vm", "openstack_compute_instance_v2"];

for (const name of ["virtual-dc", "rke2-lab", "talos-proxmox", "openstack-kube", "openstack-services"]) {
  test(`${name} goes from the browser to a download that plans`, async ({ page }) => {
    test.skip(lacksTofu(), "needs OpenTofu");
    await openExample(page, name);
    const files = unzipped((await exported(page)).bytes);
    const { topology } = analyse(exampleText(name));
    const plan = await planExport(files);
    const planned = plan.resources.filter(({ type }) => MACHINE_TYPES.includes(type)).map(({ values }) => values.name);
    expect(planned.sort()).toEqual(topology.machines.map((machine) => machine.name).sort());
  });
}

test("the Export menu gives each project and inventory", async ({ page }) => {
  await openExample(page, "libvirt-lab");
  const root = await exported(page);
  expect(root.name).toBe("lab.zip");
  expect(fileIn(root.bytes, "providers.tf")).toContain('provider "libvirt"');
  expect(fileIn(root.bytes, "topoform.yaml")).toBe(await designText(page));
  expect((await exported(page, "Design file")).text).toContain("assigned:");

  const module = await exported(page, "OpenTofu module");
  expect(fileIn(module.bytes, "main.tf")).toContain('module "node_web"');
  expect(fileIn(module.bytes, "providers.tf")).toBeUndefined();
  expect(fileIn((await exported(page, "Pulumi")).bytes, "index.ts")).toContain("lab-web-02");
  expect(fileIn((await exported(page, "Pulumi in Python")).bytes, "__main__.py")).toContain("lab-web-02");

  expect(JSON.parse((await exported(page, "Inventory: JSON")).text).totals.machines).toBe(3);
  expect((await exported(page, "Inventory: CSV")).text).toMatch(/^lab-db-01,/m);
  expect((await exported(page, "Inventory: hosts")).text).toMatch(/^10\.20\.0\.\d+\s+lab-web-01/m);
  expect((await exported(page, "Inventory: Ansible")).text).toContain("ansible_host");
  expect((await exported(page, "Inventory: SSH")).text).toContain("Host lab-web-01");
  expect((await exported(page, "Inventory: NetBox")).text).toContain("3-virtual-machines.csv");
});

test("errors block the export, and say why and where", async ({ page }) => {
  await openDesign(page, exampleText("libvirt-lab").replace("interfaces: [backend]", "interfaces: [bakend]"));
  await page.keyboard.press("ControlOrMeta+e");
  const dialog = page.getByRole("dialog", { name: "1 error to mend first" });
  await expect(dialog).toContainText("bakend");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Show" }).click();
  await expect(page.getByRole("complementary", { name: "Inspector" }).getByRole("heading").first()).toContainText("db");
});

test("an export's zip opens again, and its folder brings the baseline that it was written with", async ({
  page,
}, info) => {
  await openExample(page, "libvirt-lab");
  const { bytes } = await exported(page);
  const text = await designText(page);
  for (const { path, content } of unzipped(bytes)) {
    const file = info.outputPath("lab", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, path === "topoform.yaml" ? content.replace("memory: 4 GiB", "memory: 8 GiB") : content);
  }
  await drop(page, info.outputPath("lab"));
  await expect(card(page, "db")).toContainText("restarts");

  await page.keyboard.press("ControlOrMeta+o");
  const choose = () => page.getByRole("button", { name: "Choose a file" }).click();
  await pick(page, choose, { name: "lab.zip", mimeType: "application/zip", buffer: bytes });
  await expect.poll(() => designText(page)).toBe(text);

  writeFileSync(info.outputPath("notes.txt"), "Buy more disks.\n");
  await drop(page, info.outputPath("notes.txt"));
  await expect(page.getByRole("alert")).toContainText("Could not open notes.txt. It is not a design");
  expect(await designText(page)).toBe(text);
});

test("pictures and the report hold the drawing, and users' text stays text", async ({ page }) => {
  const words = "</text><script>&";
  await openDesign(page, exampleText("virtual-dc").replace("bridge: br-vr1-dc1-wan", `bridge: "${words}"`));
  const { text: svg } = await exported(page, "Picture: SVG");
  const drawn = await page.evaluate((markup) => {
    const picture = new DOMParser().parseFromString(markup, "image/svg+xml");
    const { width, height } = (picture.documentElement as unknown as SVGSVGElement).viewBox.baseVal;
    const count = (selector: string) => picture.querySelectorAll(selector).length;
    return {
      width,
      height,
      wires: count("circle"),
      faults: count("script, parsererror"),
      text: picture.documentElement.textContent,
    };
  }, svg);
  expect(drawn).toMatchObject({ wires: 20, faults: 0, text: expect.stringContaining(words) });

  const { bytes: png } = await exported(page, "Picture: PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([drawn.width * 2, drawn.height * 2]);

  const { bytes: report } = await exported(page, "Report");
  expect(fileIn(report, "diagram.svg")).toBe(svg);
  expect(fileIn(report, "README.md")).toContain("| vr1-dc1-storage-04 | storage | kvm-1 | 8 | 24 GiB | disk 550 GiB |");
});
