import { Attributes, UNKNOWN, type Value } from "@topoform/importers";
import { analyse } from "@topoform/model";
import { describe, expect, it } from "vitest";
import { checkConfiguration, type OpenOptions, rootFolders, variableFiles } from "../src/index.ts";
import { filesOf, imported, open, type Texts } from "./support.ts";

const vm = (body: string, label = "vm") =>
  `resource "proxmox_virtual_environment_vm" "${label}" {\n  node_name = "pve"\n${body}\n}\n`;

function plain(value: Value): unknown {
  if (value instanceof Attributes)
    return Object.fromEntries([...value.values].map(([key, inner]) => [key, plain(inner)]));
  return Array.isArray(value) ? value.map(plain) : value === UNKNOWN ? "?" : value;
}

/** Each resource's attributes by its address, with `?` for what is unknown. */
async function resources(texts: Texts | string, options?: OpenOptions) {
  const { reading } = await open(texts, options);
  return Object.fromEntries(reading.resources.map(({ address, attributes }) => [address, plain(attributes)]));
}

async function questions(texts: Texts | string, options?: OpenOptions) {
  return (await open(texts, options)).questions.map(
    (each) => `${each.file}:${each.line} ${each.message}. ${each.decides}`,
  );
}

describe("modules", () => {
  const ESTATE = {
    "live/main.tf": `
      locals { vms = yamldecode(file("../vms.yaml")) }
      module "vm" {
        source   = "../modules/vm"
        for_each = local.vms
        name     = each.key
        spec     = each.value
        peer     = module.names.all
      }
      module "names" {
        source = "../modules/names"
        first  = module.vm["db"].name
      }`,
    "vms.yaml": "web: { host: 10, disks: [20] }\ndb: { host: 20, cores: 4, disks: [20, 100] }",
    "modules/names/main.tf": 'variable "first" {}\noutput "all" { value = upper(var.first) }',
    "modules/vm/main.tf": `
      variable "name" {}
      variable "peer" {}
      variable "spec" { type = object({ host = number, cores = optional(number, 2), disks = list(number) }) }
      output "name" { value = proxmox_virtual_environment_vm.vm.name }
      ${vm(`name = var.name
        description = var.peer
        cpu { cores = var.spec.cores }
        dynamic "disk" {
          for_each = var.spec.disks
          iterator = each
          content {
            interface = "scsi\${each.key}"
            size      = each.value
          }
        }
        network_device { bridge = "vmbr0" }
        initialization {
          ip_config {
            ipv4 { address = "\${cidrhost("10.0.0.0/24", var.spec.host)}/24" }
          }
        }`)}`,
    "live/prod.tfvars": "",
  };

  it("gives the machines of modules that use each other", async () => {
    const { machines, questions } = await imported(ESTATE, { folder: "live" });
    const rows = machines.map(({ name, cpus, disks, interfaces }) => [
      name,
      cpus,
      disks.map(({ size }) => size! / 2 ** 30),
      interfaces[0]?.ipv4.address,
    ]);
    expect(rows.sort()).toEqual([
      ["db", 4, [20, 100], "10.0.0.20"],
      ["web", 2, [20], "10.0.0.10"],
    ]);
    expect(questions).toEqual([]);
    expect(
      (await resources(ESTATE, { folder: "live" }))['module.vm["web"].proxmox_virtual_environment_vm.vm'],
    ).toMatchObject({ description: "DB" });
  });

  it("finds the root module and its files of variables", () => {
    expect(rootFolders(filesOf(ESTATE))).toEqual(["live"]);
    expect(variableFiles(filesOf({ ...ESTATE, "live/a.auto.tfvars": "" }), "live")).toEqual(["live/prod.tfvars"]);
  });

  it("asks for a remote module without repeating its source, and reads one that has been fetched", async () => {
    const main = 'module "far" {\n  source = "git::https://ann:hunter2@example.org/vm"\n}';
    expect(await questions(main)).toEqual([
      "main.tf:1 The module far is not in the repository. Run tofu get in the folder to fetch it. It decides the number of resources in module.far.",
    ]);
    const fetched = {
      "main.tf": main,
      ".terraform/modules/modules.json": JSON.stringify({ Modules: [{ Key: "far", Dir: ".terraform/modules/far" }] }),
      ".terraform/modules/far/main.tf": vm('name = "a"'),
    };
    expect(Object.keys(await resources(fetched))).toEqual(["module.far.proxmox_virtual_environment_vm.vm"]);
  });

  it("gives each machine the volume that it names, whatever the volumes are called", async () => {
    const { machines } = await imported(`
      resource "libvirt_volume" "pile" {
        count = 2
        name  = "v\${count.index}"
        size  = (count.index + 1) * 10 * pow(2, 30)
      }
      resource "libvirt_domain" "vm" {
        count = 2
        name  = ["one", "two"][count.index]
        disk { volume_id = element(libvirt_volume.pile.*.id, 1 - count.index) }
      }`);
    expect(Object.fromEntries(machines.map(({ name, disks }) => [name, disks[0]!.size! / 2 ** 30]))).toEqual({
      one: 20,
      two: 10,
    });
  });
});

describe("what is not known", () => {
  const ASKING = `variable "n" { type = number }
variable "size" {}
variable "unused" {}
data "proxmox_virtual_environment_vms" "all" {}
${vm('count = var.n\nmemory { dedicated = try(var.size, 512) }\nclone { vm_id = data.proxmox_virtual_environment_vms.all.vms[0].vm_id }\ndescription = file("~/notes")')}`;
  const answers = (given: Record<string, string>) => ({
    assignments: Object.entries(given).map(([name, text]) => ({ name, text })),
  });

  it("is asked for in turn, with its line and what it decides", async () => {
    expect(await questions(ASKING)).toEqual([
      "main.tf:1 The variable n has no value. It decides the number of proxmox_virtual_environment_vm.vm.",
    ]);
    expect(await questions(ASKING, answers({ n: "1" }))).toEqual([
      "main.tf:2 The variable size has no value. It decides memory.dedicated of proxmox_virtual_environment_vm.vm.",
      "main.tf:4 Only its provider can read data.proxmox_virtual_environment_vms.all.vms. It decides clone.vm_id of proxmox_virtual_environment_vm.vm.",
      "main.tf:10 The file ~/notes is outside the repository, so it is not read. It decides description of proxmox_virtual_environment_vm.vm.",
    ]);
    const all = answers({
      n: "1",
      size: "2048",
      "data.proxmox_virtual_environment_vms.all.vms": "[{ vm_id = 9000 }]",
      "file:~/notes": "hello",
    });
    expect(await resources(ASKING, all)).toMatchObject({
      "proxmox_virtual_environment_vm.vm[0]": {
        memory: [{ dedicated: "2048" }],
        clone: [{ vm_id: 9000 }],
        description: "hello",
      },
    });
  });

  it.each([
    'try(var.x, "a")',
    'can(var.x) ? "a" : "b"',
    'coalesce(var.x, "a")',
    "length([for v in [1, 2] : v if var.x])",
    "lookup({ a = 1 }, var.x, 2)",
    'contains([var.x], "a")',
    'length(toset([var.x, "a"]))',
    'try(parseint(md5("a"), 16) % 10, 0)',
    'try(rsadecrypt("a", "b"), "c")',
    'fileexists("/etc/passwd")',
    '"${path.cwd}/pool"',
  ])("is never guessed: %s", async (expression) => {
    expect(Object.values(await resources(`variable "x" {}\n${vm(`name = ${expression}`)}`))).toMatchObject([
      { name: "?" },
    ]);
  });

  it.each([
    ["network_device.vlan_id", "network_device { vlan_id = var.x }", "20"],
    ["vm_id", "vm_id = var.x", "120"],
    ["bios", "bios = var.x", "ovmf"],
    [
      "initialization.ip_config.ipv4.address",
      "network_device {}\ninitialization {\nip_config {\nipv4 { address = var.x }\n}\n}",
      "10.0.0.5/24",
    ],
  ])("blocks the export where the design has a default for it: %s", async (name, body, answer) => {
    const blockers = async (variable: string, options?: OpenOptions) =>
      analyse((await imported(`${variable}\n${vm(`name = "a"\n${body}`)}`, options)).text)
        .problems.filter(({ rule, severity }) => rule === "import-unanswered" && severity === "error")
        .map(({ message }) => message);
    const blocked = [expect.stringContaining(`could not tell ${name} of proxmox_virtual_environment_vm.vm`)];
    expect(await blockers('variable "x" {}')).toEqual(blocked);
    expect(await blockers('variable "x" { sensitive = true }', answers({ x: answer }))).toEqual(blocked);
    expect(await blockers('variable "x" {}', answers({ x: answer }))).toEqual([]);
  });

  it.each([
    [
      `resource "random_integer" "vlan" {}\n${vm('network_device { vlan_id = "1${random_integer.vlan.result}" }')}`,
      { "proxmox_virtual_environment_vm.vm": "network_device.vlan_id" },
    ],
    [
      `${vm("")}resource "proxmox_virtual_environment_firewall_rules" "all" { count = var.x }`,
      { "proxmox_virtual_environment_firewall_rules.all": "the number" },
    ],
    [`${vm("")}module "far" { source = "a/b/c" }`, { "the resources in module.far": "the number" }],
    ['resource "libvirt_network" "lan" { name = var.x }', { "libvirt_network.lan": "name" }],
    [
      'resource "openstack_compute_instance_v2" "vm" { region = var.x }',
      { "openstack_compute_instance_v2.vm": "region" },
    ],
  ])("blocks it too for another provider's value, a count, a name or a region: %#", async (text, unanswered) => {
    expect(analyse((await imported(`variable "x" {}\n${text}`)).text).source.unanswered).toEqual(unanswered);
  });

  it("blocks nothing for a key, a password or a description", async () => {
    const body =
      'description = var.x\ninitialization {\nuser_account {\nkeys = [file("~/id.pub")]\npassword = var.x\n}\n}';
    expect((await imported(`variable "x" {}\n${vm(body)}`)).text).not.toContain("unanswered");
  });

  it("opens no firewall", async () => {
    const rule = (label: string, body: string) => `resource "openstack_networking_secgroup_rule_v2" "${label}" {
      security_group_id = openstack_networking_secgroup_v2.web.id
      ethertype = "IPv4"
      ${body}\n}\n`;
    const { text } = await imported(
      [
        'variable "x" {}\nresource "openstack_networking_secgroup_v2" "web" { name = "web" }\n',
        rule("office", 'direction = "ingress"\nprotocol = "tcp"\nremote_ip_prefix = var.x'),
        rule("out", 'direction = "egress"\nprotocol = "udp"\nremote_ip_prefix = var.x'),
        rule("peers", 'direction = "ingress"\nremote_group_id = openstack_networking_secgroup_v2.web.id'),
      ].join(""),
    );
    expect(analyse(text).source.firewalls).toMatchObject({
      web: { rules: [{ protocol: "tcp", from: "unknown" }, { protocol: "udp", to: "unknown" }, { from: "self" }] },
    });
  });

  it("does not spread to what is only beside it", async () => {
    const text = `variable "x" {}\nlocals { all = merge({ a = { size = 1, key = var.x } }, {}) }\n${vm('for_each = { for k, v in local.all : k => v if v != null }\nvm_id = lookup(each.value, "size", 0)')}`;
    expect(await resources(text)).toMatchObject({ 'proxmox_virtual_environment_vm.vm["a"]': { vm_id: 1 } });
  });

  it("names an expression that fails, and the workspace if that may be why", async () => {
    expect(await questions(`locals {\n  a = local.b\n  b = local.a\n}\n${vm("name = local.a")}`)).toEqual([
      expect.stringMatching(/^main.tf:3 a depends on itself/),
    ]);
    const text = vm("name = { prod = 1 }[terraform.workspace]");
    expect((await open(text)).questions.map(({ name }) => name).sort()).toEqual(["", "terraform.workspace"]);
    expect(await questions(text, answers({ "terraform.workspace": "prod" }))).toEqual([]);
  });
});

describe("secrets", () => {
  const declared = `variable "s" {\n sensitive = true\n default = "hunter2"\n}\nvariable "db_password" { default = "hunter2" }\nlocals { c = { token = "hunter2", s = var.s } }\n`;

  it.each([
    "var.s",
    '"a${var.s}"',
    "upper(var.db_password)",
    "local.c.token",
    'jsonencode(local.c["s"])',
    '[for v in split("", var.s) : v][0]',
    "keys({ (var.s) = 1 })[0]",
    'var.s == "hunter2" ? "y" : "n"',
    '{ hunter2 = "y" }[var.s]',
    'templatefile("t", { password = "hunter2" })',
    'file("id")',
    "try(file(var.s), var.s)",
    'sensitive("hunter2")',
  ])("never leave: %s", async (expression) => {
    const files = {
      "main.tf": declared + vm(`description = ${expression}`),
      t: "p: ${password}",
      id: "b3BlbnNzaC1rZXktdjEAAAA",
    };
    expect(Object.values(await resources(files))).toMatchObject([{ description: "?" }]);
    expect(await questions(files)).toEqual([]);
  });

  it("hide no machine, and are not asked for", async () => {
    const text = `${declared}variable "ci" { sensitive = true }\n${vm('count = var.s == "" ? 0 : 2\nname = "vm${count.index}"\ndescription = var.ci\ninitialization {\nuser_account { password = "hunter2" }\n}')}`;
    const result = await imported(text);
    expect([result.machines.length, result.questions]).toEqual([2, []]);
    expect(result.text).not.toContain("hunter2");
  });

  it("give no keys to instances", async () => {
    const { reading, questions } = await open(declared + vm("for_each = toset([var.s])"));
    expect(JSON.stringify([reading, questions])).not.toContain("hunter2");
    expect(questions).toMatchObject([{ kind: "fault", hidesMachines: true }]);
  });
});

describe("bad input", () => {
  it.each([
    ['a {\n  b = 1\n}\n\'\nc {\n  d = "x"\n}\n', 4, "not valid HCL"],
    ['a {\n  b = "x\n  c = "y"\n}\n', 2, "string is not closed"],
    ["a {}\nb {\n  c = 1\n", 2, "never closed"],
    ["a {\n  b = [1, 2\n}\n", 3, "not valid HCL"],
    ["a {\n  b = 1\n  b = 2\n}\n", 3, "b is set twice"],
    ['variable "a" {}\nvariable "a" {}\n', 2, "declared twice"],
    [new Uint8Array([35, 10, 35, 0xe9, 10]), 2, "not UTF-8"],
  ])("names the line of a fault of syntax: %#", async (text, line, message) => {
    await expect(open({ "main.tf": text })).rejects.toMatchObject({
      location: { file: "main.tf", line },
      message: expect.stringContaining(message),
    });
  });

  it("says that Terragrunt's folders are not read", async () => {
    await expect(open({ "terragrunt.hcl": "", "versions.tf": "terraform {}" })).rejects.toThrow(
      "terragrunt state pull",
    );
    expect(Object.keys(await resources({ "terragrunt.hcl": "", "main.tf": vm("") }))).toHaveLength(1);
  });

  it("reads a file as Windows saves it", async () => {
    const text = vm("name = <<-E\n  é\n  E\n");
    const saved = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(await resources({ "main.tf": saved })).toEqual(await resources(text));
  });

  const doubling = (twice: (name: string) => string) =>
    `locals {\n a0 = "x"\n${Array.from({ length: 60 }, (_, at) => ` a${at + 1} = ${twice(`local.a${at}`)}\n`).join("")}}\n${vm("name = local.a60")}`;
  it.each<[string, Texts | string]>([
    ["4 MiB", "#".repeat(5 << 20)],
    ["1,000 files", Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.tf`, ""]))],
    ["nested over 100", `locals { a = ${"[".repeat(5000)}${"]".repeat(5000)} }`],
    ["Modules are nested", 'module "again" { source = "./" }'],
    ["20,000 instances", vm("count = 1e9")],
    ["10 MB", doubling((name) => `[${name}, ${name}]`)],
    ["10 MB", doubling((name) => `"\${${name}}\${${name}}"`)],
    ["10 MB", vm('name = format("%999999999d", 1)')],
    ["expressions", vm(`name = ${"[for a in range(999) : length(".repeat(4)}[]${")]".repeat(4)}`)],
    ["hundred deep", { "main.tf": vm('name = templatefile("t", {})'), t: '${templatefile("t", {})}' }],
  ])("refuses what is past a limit: %s", async (words, texts) => {
    await expect(open(texts)).rejects.toMatchObject({
      rule: "limit-exceeded",
      message: expect.stringContaining(words),
    });
  });
});

it("reports a problem where its value is written, and not at the block that every machine shares", async () => {
  const opened = await open({
    "terraform.tfvars": `vms = {
      web = {
        id = 101
        ip = "10.0.0.5/24"
      }
      db = {
        id = 102
        ip = "10.0.0.5/24" # was 10.0.0.6
      }
      dns = {
        id = 101
        ip = "10.0.0.7/24"
      }
    }`,
    "main.tf": `variable "vms" {}\n${vm(
      'for_each = var.vms\nname = each.key\nvm_id = each.value.id\nmemory { dedicated = 4096 }\nnetwork_device { bridge = "vmbr0" }\ninitialization {\nip_config {\nipv4 { address = each.value.ip }\n}\n}',
    )}`,
  });
  const { findings } = checkConfiguration(opened, [{ name: "pve", cpus: 8, memory: "8 GiB" }]);
  const places = findings.map(({ rule, location, related }) => [
    rule,
    [location!, ...related].map(({ file, line }) => `${file}:${line}`).sort(),
  ]);
  expect(Object.fromEntries(places)).toEqual({
    "address-duplicate": ["terraform.tfvars:4", "terraform.tfvars:8"],
    "vmid-duplicate": ["terraform.tfvars:11", "terraform.tfvars:3"],
    "host-memory": ["main.tf:7"],
  });
});
