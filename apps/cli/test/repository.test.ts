import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyse } from "@topoform/model";
import { expect, it } from "vitest";
import { scratchFolder, useCommand } from "./support.ts";

const inFolder = useCommand();

const MAIN = `variable "names" { type = list(string) }
variable "memory" { default = 1024 }
resource "proxmox_virtual_environment_vm" "vm" {
  for_each  = toset(var.names)
  name      = each.key
  node_name = "pve"
  vm_id     = 100
  memory { dedicated = var.memory }
}
`;

function repository(main = MAIN) {
  const folder = inFolder();
  for (const name of [".git", "live"]) mkdirSync(folder.path(name));
  folder.write("live/main.tf", main);
  const machines = (line: string) =>
    analyse(folder.run(line).stdout).topology.machines.map(({ name, memory }) => `${name} ${memory! / 2 ** 20}`);
  return { ...folder, machines };
}

it("says what it needs, and takes values in the order that they are given", () => {
  const { run, write, machines } = repository();
  write("live/prod.tfvars", 'names = ["web"]\nmemory = 2048');
  expect(run("import .")).toMatchObject({ status: 2, stderr: expect.stringContaining("Name one of:\n  live") });
  const { status, stdout, stderr } = run("import live");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("live/main.tf:1:1: The variable names has no value.");
  expect(stderr).toContain("The folder has live/prod.tfvars.");
  expect(machines("import live --var memory=512 --var-file live/prod.tfvars")).toEqual(["web 2048"]);
  expect(machines("import live --var-file live/prod.tfvars --var memory=512")).toEqual(["web 512"]);
  expect(run("import live --var memroy=1").stderr).toContain("has no variable memroy");
});

it("checks at the user's own lines, also as SARIF", () => {
  const { run, write } = repository();
  expect(run("check live").status).toBe(1);
  expect(run('check live --var names=["a"]')).toMatchObject({ status: 0, stdout: "live: 1 machine, no problems\n" });
  expect(run('check live --var names=["a","b"]').stderr).toMatch(
    /^live\/main.tf:7:15: error: .*100.* \[vmid-duplicate\]/,
  );
  const { status, stdout } = run('check live --var names=["a","b"] --host pve=4,1536MiB --sarif');
  const [{ results, tool }] = JSON.parse(stdout).runs;
  const at = (startLine: number) => [
    { physicalLocation: { artifactLocation: { uri: "live/main.tf" }, region: { startLine } } },
  ];
  expect(status).toBe(1);
  expect(
    results.toSorted((a: { ruleId: string }, b: { ruleId: string }) => a.ruleId.localeCompare(b.ruleId)),
  ).toMatchObject([
    { ruleId: "host-memory", level: "error", locations: at(8) },
    { ruleId: "vmid-duplicate", level: "error", locations: at(7) },
  ]);
  expect(tool.driver.rules).toHaveLength(2);

  write("live/secret.auto.tfvars", 'a = 1\npassword = "hunter2\n');
  expect(JSON.parse(run("check live --json").stdout).problems).toMatchObject([
    { rule: "syntax", file: "live/secret.auto.tfvars", line: 2 },
  ]);
  expect(run("check live").stderr).not.toContain("hunter2");
});

it("reads nothing outside the repository", () => {
  const outside = join(scratchFolder(), "name");
  writeFileSync(outside, "confidential");
  const paths = [outside, `../../${outside.split("/").slice(-2).join("/")}`, "link", "../.git/config", "../name"];
  const { write, path, machines, run } = repository(`resource "libvirt_domain" "vm" {
    for_each = toset(${JSON.stringify(paths)})
    name     = file(each.key)
    memory   = length(file(each.key)) * 100
  }`);
  symlinkSync(outside, path("live/link"));
  write(".git/config", "confidential");
  write("name", "inside");
  expect(machines("import live").filter((machine) => /confidential|1200|inside/.test(machine))).toEqual(["inside 600"]);
  expect(machines("import live --root live").join()).not.toContain("inside");
  symlinkSync(outside, path("live/terraform.tfvars"));
  expect(run("import live").stderr).toContain("live/terraform.tfvars:1:1: This is a link that leads out");
});

it("adopts from a state beside the files", () => {
  const { write, run } = repository('resource "libvirt_domain" "vm" { name = "planned" }');
  const attributes = { id: "0b9b5c6e-6f0a-4d0b-9a57-0d6a7f6e1c11", name: "running", memory: 512, vcpu: 1 };
  const state = (resources: object[]) =>
    write("live/terraform.tfstate", JSON.stringify({ version: 4, lineage: "a", resources }));
  state([{ mode: "managed", type: "libvirt_domain", name: "vm", instances: [{ attributes }] }]);
  expect(run("import live")).toMatchObject({
    stdout: expect.stringContaining(attributes.id),
    stderr: expect.stringContaining("Adopted 1 machine"),
  });
  expect(run("import live --no-state").stdout).toContain("planned");
  state([]);
  expect(run("import live").stdout).toContain("planned");
});
