import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { lacks, onPath } from "../../../testing/tofu/tools.ts";
import { rootModule } from "../src/open.ts";
import { Repository } from "../src/repository.ts";
import { mapping } from "../src/values/access.ts";
import { reveal } from "../src/values/hidden.ts";
import { randomExpressions } from "./random-expressions.ts";
import { filesOf } from "./support.ts";

/** Each expression's value as JSON, or "error": by `tofu console`, and by the evaluator. */
async function disagreements(expressions: string[], files: Record<string, string>) {
  const locals = expressions.map((each, at) => `  e${at} = try(jsonencode(${each}), "error")\n`);
  const all = { ...files, "cases.tf": `locals {\n${locals.join("")}}\n` };
  const cwd = mkdtempSync(join(tmpdir(), "topoform-console-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(all)) writeFileSync(join(cwd, name), text);
  const input = `base64encode(jsonencode([${expressions.map((_, at) => `local.e${at}`)}]))\n`;
  const printed = execFileSync("tofu", ["console", "-no-color"], {
    cwd,
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });
  const theirs: string[] = JSON.parse(Buffer.from(printed.trim().split("\n").at(-1)!, "base64").toString());
  const ours = mapping((await rootModule(new Repository(filesOf(all)), {})).scope.lookup("local")!);
  // OpenTofu has a zero with a sign.
  const unsigned = (json: unknown) => String(json).replace(/-0(?![\d.])/g, "0");
  const differing = expressions
    .map((expression, at) => ({ expression, tofu: theirs[at], ours: reveal(ours.get(`e${at}`)!) }))
    .filter((each) => unsigned(each.tofu) !== unsigned(each.ours))
    .sort((a, b) => a.expression.length - b.expression.length);
  return { differing, errors: theirs.filter((value) => value === "error").length };
}

describe.skipIf(lacks("OpenTofu", onPath("tofu")))("against tofu console", () => {
  it("gives random expressions the same values, and fails on the same ones", async () => {
    const expressions = randomExpressions(Number(process.env.SEED ?? 21), 2000);
    const template = 'locals {\n  template = "%%{ for each in v ~}\\n  $${each}\\n%%{ endfor }"\n}\n';
    const { differing, errors } = await disagreements(expressions, { "main.tf": template });
    expect(differing.slice(0, 20)).toEqual([]);
    expect(errors).toBeLessThan(expressions.length / 3);
  });

  it("types variables, orders their files, and reads files and templates alike", async () => {
    const variables: Record<string, [type: string, value: string]> = {
      vms: [
        "map(object({ cores = optional(number, 2), tags = optional(set(string), []), net = optional(object({ vlan = optional(number, 7), ip = optional(string) }), {}) }))",
        '{ a = {}, b = { cores = "4", tags = ["z", 1, "z"], net = { vlan = null }, stray = 1 } }',
      ],
      mixed: ["list(any)", '[{ a = 1 }, { a = "x" }]'],
      ragged: ["map(any)", '{ a = { x = 1 }, b = { y = true, z = "s" } }'],
      pair: ["tuple([string, bool])", '[1, "true"]'],
      ports: ["set(number)", '[443, "80", 8]'],
      bare: ["map", '{ a = 1, b = "x" }'],
    };
    const declared = Object.entries(variables).map(
      ([name, [type, value]]) => `variable "${name}" {\n type = ${type}\n default = ${value}\n}\n`,
    );
    const plain = ["a", "b", "c", "d"].map((name) => `variable ${name} { default = "default" }\n`);
    const files = {
      "main.tf": [
        ...declared,
        ...plain,
        'variable "sure" {\n default = 1\n nullable = false\n}\nlocals { over = 1 }\n',
      ].join(""),
      "a_override.tf": "locals { over = 2 }\n",
      "terraform.tfvars": 'a = "plain"\nb = "plain"\nc = "plain"\nsure = null',
      "terraform.tfvars.json": '{ "b": "json", "c": "json" }',
      "z.auto.tfvars": 'd = "z"',
      "m.auto.tfvars": 'c = "m"\nd = "m"',
      "hosts.tftpl":
        '#cloud-config\n%{ for name, vm in vms ~}\n  ${name}: ${vm.cores} # "\\n" $${x} $HOME\n%{~ if vm.cores > 2 } big%{ endif }\n%{ endfor ~}\n// end',
      "vms.yaml": "web:\n  cores: 2\n  onboot: yes\n  mode: 0644\n",
    };
    const expressions = [
      ...Object.keys(variables).map((name) => `var.${name}`),
      "[var.a, var.b, var.c, var.d, var.sure, local.over, terraform.workspace, path.module]",
      'templatefile("${path.module}/hosts.tftpl", { vms = var.vms })',
      'templatefile("hosts.tftpl", {})',
      'yamldecode(file("${path.cwd}/vms.yaml"))',
      '[fileexists("vms.yaml"), fileexists("none"), filebase64(abspath("./vms.yaml"))]',
      'fileset(path.module, "*.{yaml,tftpl}")',
    ];
    expect(await disagreements(expressions, files)).toEqual({ differing: [], errors: 1 });
  });
});
