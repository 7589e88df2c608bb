import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ImportError, importDesign, looksImportable, MAX_IMPORT_BYTES } from "../src/index.ts";
import { imported, SECRET, state, webPlan } from "./samples.ts";

const PLAN = webPlan();
const eachLine = (change: (line: string, at: number) => string) => PLAN.split("\n").map(change).join("\n");

test("a plan becomes a short design without errors", () => {
  const { source, errors, text } = imported(PLAN);
  expect(errors).toEqual([]);
  expect(text).toMatch(/^# Imported\. .*creates new ones/);
  expect(source).toEqual({
    topoform: 1,
    name: "shop",
    platform: "libvirt",
    "x-imported": true,
    pools: { default: { existing: true } },
    images: { "debian-12": { url: "https://images.example.org/debian-12.qcow2" } },
    networks: { lan: { mode: "nat", ipv4: "10.7.0.0/24" } },
    nodes: {
      web: {
        count: 2,
        name: "{design}-{node}-{index}",
        cpus: 2,
        memory: "4 GiB",
        disks: [{ size: "20 GiB", image: "debian-12" }],
        interfaces: [{ network: "lan", ipv4: "10.7.0.11", mac: "52:54:00:aa:00:10" }],
        autostart: false,
      },
    },
  });
});

test("secrets are named as left out, and never quoted", () => {
  const { text, notes } = imported(PLAN);
  expect(text + notes).not.toContain(SECRET);
  expect(notes).toContain("libvirt_cloudinit_disk.seed: No key stands for user_data.");
  expect(notes).toContain("libvirt_domain.web: Its description is left out");
  expect(notes).toContain("libvirt_volume.base: The login or query of its URL is left out");
});

describe("the same design comes from", () => {
  const second = (at: number) => String(at % 60).padStart(2, "0");
  test.each<[string, string]>([
    ["Windows line ends and a byte order mark", `\ufeff${PLAN.replaceAll("\n", "\r\n")}`],
    ["colours", PLAN.replaceAll("+ ", "\u001b[32m+\u001b[0m\u001b[0m ").replace(/# \S+/g, "\u001b[1m$&\u001b[0m")],
    ["colours without their escape character", PLAN.replaceAll("+ ", "[32m+[0m ")],
    ["CI timestamps", eachLine((line, at) => `2026-03-01T10:00:${second(at)}.${at * 7919}Z ${line}`)],
    ["a wrapper's prefix", eachLine((line, at) => `20:16:${second(at)}.450 STDOUT tofu: ${line}`)],
    ["a comment", eachLine((line) => `# ${line}`.trimEnd())],
    ["a quotation", eachLine((line) => `> ${line}`)],
    ["a diff in a pull request", eachLine((line) => line.replace(/^( +)\+/, "+$1"))],
    [
      "fences and prose",
      `Run "it":\n\n\`\`\`hcl\nresource "libvirt_domain" "x" {\n}\n\`\`\`\n\`\`\`\n${PLAN}\`\`\`\nDone.`,
    ],
    ["HTML", `<pre><code>${PLAN.replaceAll("<", "&lt;").replaceAll('"', "&quot;")}</code></pre>`],
    ["non-breaking spaces and curled quotes", PLAN.replaceAll("  ", "\u00a0 ").replace(/"([^"\n]*)"/g, "“$1”")],
    ["blank lines between all lines", PLAN.replaceAll("\n", "\n\n")],
    ["a string wrapped by the terminal", PLAN.replace("images.example", "images.ex\nample")],
    ["the plan twice", PLAN + PLAN],
    ["the plan and its destruction", PLAN + PLAN.replaceAll("+ ", "- ").replaceAll("created", "destroyed")],
  ])("%s", (_, text) => {
    expect(looksImportable(text)).toBe(true);
    expect(importDesign(text).text).toBe(importDesign(PLAN).text);
  });
});

test("lost indentation costs only the addresses in cloud-init's YAML, and says so", () => {
  const { topology, notes } = imported(eachLine((line) => line.trim()));
  expect(topology.machines.map((machine) => [machine.name, machine.disks[0]?.size])).toEqual([
    ["shop-web-1", 20 * 2 ** 30],
    ["shop-web-2", 20 * 2 ** 30],
  ]);
  expect(notes).toContain("Its network_config cannot be read here");
});

test("an update gives new values, and what it hides becomes a problem", () => {
  const { source, errors, notes } = imported(`
  # libvirt_domain.gone has changed
  ~ resource "libvirt_domain" "gone" {
        name = "drifted"
    }
libvirt_domain.quiet: Refreshing state... [id=1]
  # libvirt_domain.old will be destroyed
  # (because libvirt_domain.old is not in configuration)
  - resource "libvirt_domain" "old" {
      - name = "old" -> null
    }
  # module.a["x.y"].libvirt_domain.db must be replaced
-/+ resource "libvirt_domain" "db" {
      ~ name = "before" -> "db" # forces replacement
      ~ vcpu = 2 -> 6
        # (7 unchanged attributes hidden)
      - network_interface {
          - network_name = "default" -> null
        }
    }`);
  expect(source).toMatchObject({ nodes: { db: { name: "db", cpus: 6, memory: "unknown" } } });
  expect(errors.map(({ path }) => path.join("."))).toEqual(["nodes.db.memory"]);
  expect(notes).toMatch(/libvirt_domain.quiet: The plan does not change.*\nlibvirt_domain.old: The plan removes/);
});

test("a name that is not known yet becomes a problem", () => {
  const { errors } = imported(PLAN.replace(/"shop-web-\d"/g, "(known after apply)"));
  expect(errors.map(({ path }) => path.join("."))).toEqual(["nodes.web.name"]);
});

test("a plan cut short keeps what it has, and names the line", () => {
  const { source, notes } = imported(PLAN.slice(0, PLAN.indexOf("      + vcpu")));
  expect(source).toMatchObject({ nodes: { "shop-web": { cpus: "unknown", memory: "4 GiB" } } });
  expect(notes).toContain("cut short or garbled at line 28");
});

test("the text of a state, and a plan of Terraform 0.11", () => {
  const shown =
    '# libvirt_domain.a:\nresource "libvirt_domain" "a" {\n    memory = 768\n    name = "a"\n    vcpu = 3\n}\n';
  const old = '  + libvirt_domain.a\n      id: <computed>\n      memory: "768"\n      name: "a"\n      vcpu: "3"\n';
  for (const text of [shown, old]) {
    expect(imported(text).topology.machines).toMatchObject([{ name: "a", cpus: 3, memory: 768 * 2 ** 20 }]);
  }
});

test.each<[string, () => string, RegExp]>([
  ["nothing", () => " \n", /empty/],
  ["prose", () => "hello", /No resources were found/],
  ["configuration", () => 'resource "libvirt_domain" "a" {\n}\n', /configuration, not a plan/],
  ["no changes", () => "No changes. Your infrastructure matches the configuration.", /Import the state/],
  ["a destroy plan", () => PLAN.replaceAll("+ ", "- "), /only removes machines/],
  ["another cloud", () => state(["aws_instance", "a", {}]), /only aws_instance/],
  ["an empty state", () => state(), /state holds no resources/],
  ["a saved plan", () => "PK\u0003\u0004…", /tofu show -json/],
  ["a JSON log", () => '{"@level":"info"}\n{"@level":"info"}', /holds no values/],
  ["an encrypted state", () => '{"encrypted_data":"AAAA"}', /encrypted/],
  ["damaged JSON", () => `{"version": 4,\n"password": "${SECRET}" "a": 1}`, /^Line 2: the JSON is damaged[^"]*$/],
  ["deep text", () => `+ resource "a_b" "c" {\n${"+ a {\n".repeat(100)}`, /^Line 66: .*nested more than 64/],
  ["deep JSON", () => state(["a_b", "c", { a: JSON.parse("[".repeat(99) + "]".repeat(99)) }]), /nested more than 64/],
  ["too many machines", () => state(["libvirt_domain", "a", ...Array(5001).fill({})]), /5001 machines/],
  ["too many bytes", () => "é".repeat(MAX_IMPORT_BYTES / 2 + 1), /limit of 64 MiB/],
])("refuses %s with the reason", (_, text, message) => {
  expect(() => importDesign(text())).toThrow(ImportError);
  expect(() => importDesign(text())).toThrow(message);
});

test("a design is not importable, whatever it quotes", () => {
  expect(looksImportable(importDesign(PLAN).text)).toBe(false);
  expect(looksImportable(`topoform: 1\ndescription: Plan: 3 to add`)).toBe(false);
});

test("any damage to a plan ends in a design that parses, or in a clear error", () => {
  const pieces = [
    "{",
    "}",
    "[",
    "]",
    '"',
    "\n",
    " -> ",
    "<<-EOT",
    "EOT",
    "(known after apply)",
    "null",
    "-1",
    "1e999",
    "\\",
    "# (1 unchanged attribute hidden)",
    "constructor",
    "__proto__",
    "= ",
    "+ ",
    "- ",
  ];
  const insert = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 4 }), fc.constant(""));
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(40), insert), { minLength: 1, maxLength: 12 });
  const retyped = [
    "libvirt_domain",
    "proxmox_vm_qemu",
    "proxmox_virtual_environment_vm",
    "openstack_compute_instance_v2",
  ];
  let designs = 0;
  fc.assert(
    fc.property(fc.constantFrom(...retyped), damage, (type, edits) => {
      let text = PLAN.replaceAll("libvirt_domain", type);
      for (const [position, length, piece] of edits) {
        const at = position % text.length;
        text = text.slice(0, at) + piece + text.slice(at + length);
      }
      try {
        const { errors, topology, machines } = imported(text);
        expect(errors.filter(({ rule }) => rule === "syntax" || rule === "unknown-key")).toEqual([]);
        expect(topology.machines).toHaveLength(machines);
        designs++;
      } catch (error) {
        if (!(error instanceof ImportError)) throw error;
      }
    }),
    { seed: 9, numRuns: 400 },
  );
  expect(designs).toBeGreaterThan(300);
});
