import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { designText, expect, expectAccessible, test } from "./support/designer.ts";
import { drop, paste, welcome } from "./support/files.ts";
import { analysed } from "./support/inspector.ts";

const MODULE = `variable "name" {}
variable "memory" {}
variable "password" {}
resource "proxmox_virtual_environment_vm" "vm" {
  name      = var.name
  node_name = "pve"
  memory { dedicated = var.memory }
  initialization {
    user_account { password = var.password }
  }
}
`;
const FILES = {
  "modules/vm/main.tf": MODULE,
  "live/main.tf": `variable "names" {
  description = "The machines to make"
  type        = set(string)
}
variable "memory" {}
variable "password" {}
module "vm" {
  source   = "../modules/vm"
  for_each = var.names
  name     = each.key
  memory   = var.memory
  password = var.password
}
`,
  "live/big.tfvars": 'memory = 8192\npassword = "hunter2"\n',
  "test/main.tf": 'resource "libvirt_domain" "vm" {\n  name = "x\n}\n',
};

test("a dropped repository asks for what it does not tell", async ({ page }, info) => {
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(info.outputPath("estate", path)), { recursive: true });
    writeFileSync(info.outputPath("estate", path), text);
  }
  await welcome(page);
  await drop(page, info.outputPath("estate"));
  const dialog = page.getByRole("dialog", { name: "Open estate" });
  const [status, open] = [dialog.getByRole("status"), dialog.getByRole("button", { name: "Open", exact: true })];
  await dialog.getByLabel("Configuration").selectOption("test");
  await expect(status).toHaveText("test/main.tf, line 2: This string is not closed on its line.");
  await dialog.getByLabel("Configuration").selectOption("live");
  await expect(dialog.getByRole("listitem")).toContainText(
    "live/main.tf:1The machines to make. It decides the number of module.vm.",
  );
  await expect(open).toBeDisabled();

  await dialog.getByLabel("names").fill('["web", "db"]');
  await expect(status).toHaveText("2 machines");
  await expect(dialog.getByLabel("memory")).toBeVisible();
  await expectAccessible(page);
  await dialog.getByLabel("live/big.tfvars").check();
  await expect(dialog.getByLabel("memory")).toBeHidden();
  await open.click();
  await page.getByRole("button", { name: "Go to the design" }).click();
  expect((await analysed(page)).topology.machines.map(({ name, memory }) => [name, memory]).sort()).toEqual([
    ["db", 2 ** 33],
    ["web", 2 ** 33],
  ]);
  expect(await designText(page)).not.toContain("hunter2");
});

test("a zip or a paste that lacks nothing opens at once, and only then does the parser load", async ({
  page,
}, info) => {
  const scripts: string[] = [];
  page.context().on("request", (request) => scripts.push(request.url()));
  const main = (name: string) =>
    `resource "libvirt_domain" "vm" {\n  count = 3\n  name = "${name}-\${count.index}"\n}\n`;
  writeFileSync(info.outputPath("lab.zip"), zipSync({ "lab-main/terraform/main.tf": strToU8(main("zipped")) }));
  await welcome(page);
  expect(scripts.join()).not.toContain("repository.task");
  await drop(page, info.outputPath("lab.zip"));
  await page.getByRole("button", { name: "Go to the design" }).click();
  expect(scripts.join()).toContain("repository.task");
  expect((await analysed(page)).topology.machines.at(-1)?.name).toBe("zipped-2");
  await paste(page, main("pasted"));
  await page.getByRole("button", { name: "Go to the design" }).click();
  expect((await analysed(page)).topology.machines.at(-1)?.name).toBe("pasted-2");
});
