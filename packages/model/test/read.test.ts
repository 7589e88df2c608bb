import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { OVERSIZED } from "../../../testing/oversized-designs.ts";
import {
  analyse,
  applyEdits,
  decodeText,
  formatSize,
  GiB,
  jsonSchema,
  lock,
  MiB,
  parseSize,
  readDesign,
} from "../src/internal.ts";
import { EXAMPLES, example, HEAD } from "./support/examples.ts";

const faults = (text: string) => readDesign(text).problems.map(({ rule, line }) => `${line} ${rule}`);

describe("the schema", () => {
  const validate = new Ajv({ strictTypes: false }).compile(jsonSchema());

  test.each(EXAMPLES)("reading %s agrees with the JSON Schema", (name) => {
    const { source, problems } = readDesign(lock(example(name)));
    expect(problems).toEqual([]);
    expect(validate(source), JSON.stringify(validate.errors)).toBe(true);
  });

  test.each(["memroy: 4 GiB", "memory: 16", "firmware: efi", "cpus: 0", "disks: [{ id: 1st }]"])(
    "the JSON Schema refuses %s",
    (fault) => {
      expect(validate(readDesign(`${HEAD}nodes: { a: { ${fault} } }`).source)).toBe(false);
    },
  );
});

describe("faults", () => {
  test("all are reported together, each at its line, and their siblings survive", () => {
    const text = `${HEAD}nodes:\n  a: { memroy: 4 GiB, cpus: 3 }\n  b:\n    memory: 16\n    interfaces: [lna]\n  c: { tags: [x }\n  d: { cpus: -1 }\n  a: {}\n`;
    expect(faults(text)).toEqual([
      "5 unknown-key",
      "7 unit-missing",
      "8 reference-missing",
      "9 syntax",
      "10 value-invalid",
      "11 syntax",
    ]);
    expect(readDesign(text).design.nodes?.a).toEqual({ cpus: 3 });
  });

  test.each([
    ["a: { memroy: 4 GiB }", "unknown-key", /Did you mean memory/, "memory: 4 GiB"],
    ["a: { ram: 4 GiB }", "unknown-key", /Did you mean memory/, "memory: 4 GiB"],
    ["a: { vmid: 100 }", "unknown-key", /under proxmox/, "proxmox: { vmid: 100 }"],
    ["a: { memory: 16384 }", "unit-missing", /16 GiB/, "memory: 16 GiB"],
    ['a: { memory: "16" }', "unit-missing", /16 GiB/, "16 GiB"],
    ["a: { disks: { size: 20 } }", "unit-missing", /20 GiB/, "disks: { size: 20 GiB }"],
    ["a: { firmware: uefy }", "value-invalid", /bios or uefi/, "uefi"],
    ["a: { pin: 0-3,16-19 }", "value-invalid", /quotes/, '"0-3,16-19"'],
    ["a: { memory: 1,5 TiB }", "value-invalid", /quotes/, '"1,5 TiB"'],
    ["a: { tags: x, y }", "value-invalid", /brackets/, "[x, y]"],
    ["a:\n    name: {machine}", "value-invalid", /quotes/, '"{machine}"'],
    ["a:\n    name: {node}-{index:02} # why", "syntax", /quotes/, '"{node}-{index:02}" # why'],
    ["a: { name: web-{index}, count: 2 }", "syntax", /quotes/, '"web-{index}", count'],
    ["a:\n    description: Note: big", "syntax", /quotes/, '"Note: big"'],
    ["a:\n    cloud_init:\n      commands:\n        - echo a: b", "value-invalid", /quotes/, '- "echo a: b"'],
    ["a:\n\t\tcpus: 2", "syntax", /tab/, "\n    cpus"],
    ["a: { interfaces: [lna] }", "reference-missing", /Did you mean lan/, "[lan]"],
    ["a: { interfaces: [{ network: lan, ipv4: 10.0.0.010 }] }", "value-invalid", /leading zeros/, "10.0.0.10"],
    ["a: { interfaces: [{ network: lan, ipv4: 10.0.0.5/24 }] }", "value-invalid", /prefix/, "10.0.0.5 "],
    ["web 1: {}", "value-invalid", /cannot be a key/, "web-1"],
    ["a: &a { memory: 8 }\n  b: *a", "unit-missing", /8 GiB/, "&a { memory: 8 GiB }\n  b: *a"],
    [
      "a: { cloud_init: { user_data: 'password: hunter2' } }",
      "secret-in-design",
      /plain password/,
      "<<secret:password>>",
    ],
    ["a: { config: { db_password: hunter2 } }", "secret-in-design", /plain password/, "<<secret:db_password>>"],
    ["a: { config: { token: hunter2 } }", "secret-in-design", /plain password/, "<<secret:token>>"],
  ])("%s is %s, and its fix clears it", (node, rule, message, mended) => {
    const text = `${HEAD}networks: { lan: {} }\nnodes:\n  ${node}\n`;
    const { problems } = readDesign(text);
    expect(problems).toMatchObject([{ rule, message: expect.stringMatching(message) }]);
    expect(problems[0]!.message).not.toContain("hunter2");
    const fixed = applyEdits(text, problems[0]!.fixes[0]!.edits);
    expect(fixed).toContain(mended);
    expect(faults(fixed)).toEqual([]);
  });

  test.each([
    ["", "1 value-invalid"],
    ["just words", "1 value-invalid"],
    ["topoform: 2\nwhatever: 1", "1 version-unsupported"],
    ["topoform: 1\nname: a", "1 value-invalid"],
    [`${HEAD}nodes:\n  a:\n    count: 2\n      cpus: 2`, "7 syntax"],
    [`${HEAD}nodes:\n  a: *missing`, "5 syntax"],
    [`${HEAD}x-a: &a [*a]`, "4 syntax"],
    [`${HEAD}---\n${HEAD}`, "4 syntax"],
    [`${HEAD}...\n  a: 1`, "5 syntax"],
    [`${HEAD}<<<<<<< HEAD\na: 1`, "4 syntax"],
    [`${HEAD}nodes: { a: { memory: "1,024 MiB" } }`, "4 value-invalid"],
    [`${HEAD}networks: { a: { ipv4: 999.1.1.0/24 } }`, "4 value-invalid"],
    [`${HEAD}networks: { a: { ipv4: "fd00::/64" } }`, "4 value-invalid"],
    [`${HEAD}nodes: { a: { interfaces: [constructor] } }`, "4 reference-missing"],
    [`${HEAD}__proto__: { a: 1 }`, "4 unknown-key"],
    [
      `${HEAD}access: { ssh_keys: "-----BEGIN OPENSSH PRIVATE KEY-----\\nb3BlbnNzaC1rZXktdjEAAAAA" }`,
      "4 secret-in-design",
    ],
  ])("%j gives just %s", (text, fault) => {
    expect(faults(text)).toEqual([fault]);
  });

  test("hashes, placeholders and settings about passwords are no secrets", () => {
    const userData = "ssh_pwauth: false\\npassword: <<secret:pw>>\\nusers: [{ passwd: $6$abc, lock_passwd: false }]";
    expect(faults(`${HEAD}nodes: { a: { cloud_init: { user_data: "${userData}" } } }`)).toEqual([]);
  });

  test("a guess is a safe fix only until the design is locked", () => {
    const safety = (text: string) =>
      readDesign(`${HEAD}nodes: { a: { memory: 16 } }\n${text}`).problems[0]!.fixes[0]!.safe;
    expect([safety(""), safety("assigned: {}")]).toEqual([true, false]);
  });

  test("an inherited value is located where it is written", () => {
    const { locate } = readDesign(`${HEAD}defaults:\n  node:\n    cpus: 4\nnodes:\n  a: { count: 2 }\n`);
    expect(locate(["nodes", "a", "cpus"])).toMatchObject({ line: 6, column: 11 });
    expect(locate(["nodes", "a", "memory"])).toMatchObject({ line: 8, column: 3 });
  });
});

describe("files as people save them", () => {
  const clean = example("talos-proxmox");
  const utf16 = (text: string) => Buffer.from(text, "utf16le");
  const indented = (text: string) => text.replace(/^(?=.)/gm, "    ");

  test.each<[string, string | Uint8Array]>([
    ["BOM", Buffer.from(`\uFEFF${clean}`)],
    ["BOM left in the text", `\uFEFF${clean.replace(/^#.*\n/gm, "")}`],
    ["UTF-16", utf16(`\uFEFF${clean}`)],
    ["UTF-16, big-endian", utf16(`\uFEFF${clean}`).swap16()],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["indented", indented(clean)],
    ["fenced", `Here it is:\n\n\`\`\`yaml\n${clean}\`\`\`\nThanks!`],
    ["fenced and indented", indented(`\`\`\`\n${clean}\`\`\`\n`)],
    ["no-break spaces", clean.replaceAll(" ", "\u00A0")],
    [
      "no-break spaces between values",
      clean.replace(/^ +|(?<=[:,{]) | (?=\})/gm, (run) => "\u00A0".repeat(run.length)),
    ],
    ["document markers", `%YAML 1.2\n---\n${clean}...\n`],
    ["no last line break", clean.trimEnd()],
    ["quoted numbers", clean.replace(/: (\d+)$/gm, ': "$1"')],
    ["other letter case", clean.replace(/: (proxmox|bridge|talos|auto|worker|true)\b/g, (word) => word.toUpperCase())],
    ["other sizes", clean.replaceAll("28 GiB\n    hosts", "28672m\n    hosts").replaceAll(" GiB", "gb")],
    ["JSON with tabs", JSON.stringify(readDesign(clean).source, null, "\t")],
  ])("%s reads and locks like the clean file", (_, saved) => {
    const text = typeof saved === "string" ? saved : decodeText(saved);
    expect(faults(text)).toEqual([]);
    expect(readDesign(text).design).toEqual(readDesign(clean).design);
    expect(readDesign(lock(text)).design).toEqual(readDesign(lock(clean)).design);
  });

  test("a byte of another encoding is refused at its line", () => {
    const bytes = Buffer.concat([Buffer.from(`${HEAD}# café\r\n# `), Buffer.from("é\n", "latin1")]);
    expect(() => decodeText(bytes)).toThrow(`Line ${HEAD.split("\n").length + 1} is not UTF-8`);
  });

  test("no-break spaces inside values stay, while those that YAML needs become plain", () => {
    const pasted = `${HEAD}description:_Prix_5_€_# note
nodes:
__a:
____tags:_[a_b, "c,_d"_]
____cloud_init:
______commands:
________-_echo 'x:_y'
______files:
________-_path:_/a
__________content:_|
____________k:_v w
______________deeper
        - path: /b
          content: |
            _- _kept
`.replace(/(?<!cloud)_/g, "\u00A0");
    const { design, problems } = readDesign(pasted);
    expect(problems).toEqual([]);
    expect(JSON.parse(JSON.stringify([design.description, design.nodes!.a]).replaceAll("\u00A0", "_"))).toEqual([
      "Prix_5_€",
      {
        tags: ["a_b", "c,_d"],
        cloud_init: {
          commands: ["echo 'x:_y'"],
          files: [
            { path: "/a", content: "k:_v w\n  deeper\n" },
            { path: "/b", content: "_- _kept\n" },
          ],
        },
      },
    ]);
  });

  test("an accented name is the same however it is composed", () => {
    expect(readDesign(HEAD.replace("lab", "cafe\u0301")).design.name).toBe("caf\u00e9");
  });

  test("merge keys work, and text keeps its spelling", () => {
    const text = `${HEAD}x-k: &k { type: talos, version: 1.10 }\nclusters:\n  a: { <<: *k, cni: None }\nnodes:\n  n:\n    cloud_init: { files: { path: /a, mode: 0644 } }\n    patches: { permissions: 0o644 }`;
    const { design } = readDesign(text);
    expect(design.clusters).toEqual({ a: { type: "talos", version: "1.10", cni: "none" } });
    expect(design.nodes?.n).toEqual({
      cloud_init: { files: [{ path: "/a", mode: "0644" }] },
      patches: [{ permissions: 420 }],
    });
  });

  test.each([
    "16 GiB",
    "16G",
    "16gb",
    "16Gi",
    "16384 MiB",
    "16 384 M",
    "16,0 GB",
    "0.015625 TiB",
    "17179869184 B",
    "16 gigabytes",
  ])("%s is 16 GiB", (size) => {
    expect(parseSize(size)).toBe(16 * GiB);
  });

  test("sizes are written so that they read back", () => {
    expect([1.5 * GiB, 1500 * MiB, 1e10, 1].map(formatSize)).toEqual(["1.5 GiB", "1500 MiB", "9765625 KiB", "1 B"]);
  });
});

describe("limits", () => {
  const chain = Array.from({ length: 70 }, (_, i) => `x-${i + 1}: &a${i + 1} [*a${i}]`).join("\n");

  test.each([
    ["bytes", () => `#${"é".repeat(4 * MiB)}`],
    ["list items", () => `x-a: [${"1,".repeat(3_000_000)}1]`],
    ["stray commas", () => `x-a: [${",".repeat(100_000)}]`],
    ["stray brackets", () => `x-a: ${"]".repeat(1_000_000)}`],
    ["keys", () => Array.from({ length: 50_000 }, (_, i) => `k${i}: 1\n`).join("")],
    ["nesting", () => `x-a: ${"[".repeat(100_000)}`],
    ["nesting under a tag", () => `x-a: !!seq ${"[".repeat(20_000)}`],
    ["nesting through aliases", () => `x-0: &a0 1\n${chain}`],
    ["machines", () => "nodes: { a: { count: 2500 }, b: { count: 2501 } }"],
    ["a huge count", () => "nodes: { a: { count: 1000000000 } }"],
    ["networks", () => `networks:\n${Array.from({ length: 1001 }, (_, i) => `  n${i}: {}\n`).join("")}`],
  ])("too many %s are refused", (_, body) => {
    expect(analyse(HEAD + body()).problems.map(({ rule }) => rule)).toEqual(["limit-exceeded"]);
  });

  test.each(OVERSIZED)("%s: refused before any machine is made", (_, refusal, make) => {
    const { problems, topology } = analyse(make());
    expect(problems).toMatchObject([{ rule: "limit-exceeded", message: expect.stringContaining(refusal) }]);
    expect(topology.machines).toEqual([]);
  });

  test("a list with a value for each machine counts once, and a node's files may be large", () => {
    const ipv4 = Array.from({ length: 5000 }, (_, i) => `10.0.${i >> 8}.${i & 255}`);
    const interfaces = Array.from({ length: 4 }, (_, i) => ({ id: `e${i}`, network: "lan", ipv4 }));
    const node = { count: 5000, interfaces, cloud_init: { files: [{ path: "/a", content: "a ".repeat(100_000) }] } };
    expect(faults(`${HEAD}networks: { lan: {} }\nnodes: { a: ${JSON.stringify(node)} }`)).toEqual([]);
  });

  test("a firewall's ports and peers multiply only where the export multiplies them", () => {
    const ports = Array.from({ length: 100 }, (_, i) => i + 1);
    const body = `nodes: { a: { count: 5000 } }\nfirewalls: { f: { rules: [{ ports: [${ports}], from: "node:a" }] } }`;
    const on = (platform: string) => faults(`topoform: 1\nname: a\nplatform: ${platform}\n${body}`);
    expect([on("proxmox"), on("openstack")]).toEqual([[], ["5 limit-exceeded"]]);
  });

  test("what is just within them is read", () => {
    expect(faults(`${HEAD}x-a: ${"[".repeat(63)}${"]".repeat(63)}\nnodes: { a: { count: 5000 } }`)).toEqual([]);
    expect(
      faults(`${HEAD}x-a: &a { cpus: 1 }\nnodes:\n${Array.from({ length: 5000 }, (_, i) => `  n${i}: *a\n`).join("")}`),
    ).toEqual([]);
  });

  test("an edit that would pass one is refused", () => {
    expect(() => applyEdits(HEAD, [{ op: "set", path: ["description"], value: "a".repeat(8 * MiB) }])).toThrow(/8 MiB/);
  });
});
