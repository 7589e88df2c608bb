import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LISTING_COMMANDS } from "@topoform/importers";
import { expect, test } from "vitest";
import { lacksStandIn, lacksTofu, ROOT, TEST_SSH_KEY } from "../../../testing/tofu/index.ts";
import { cliConfig, SCHEMAS, standInMirror } from "../../../testing/tofu/providers.ts";
import { scratchFolder, useBundle, useCommand } from "./support.ts";

const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const pages = new Map(
  ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)].map((page) => [
    page,
    readFileSync(join(ROOT, page), "utf8"),
  ]),
);
const bundle = useBundle();
const workspace = useCommand();

const HAND_WRITTEN = `variable "memory" { default = 1048576 }
resource "libvirt_domain" "web" {
  name   = "lab-web"
  type   = "kvm"
  memory = var.memory
}
`;

/** What the pages take their reader to have. The lab has been applied in this folder. */
const SETUP = `topoform init libvirt --out lab.topoform.yaml
topoform init libvirt --out shop.topoform.yaml
topoform init proxmox --out homelab.topoform.yaml
topoform init openstack --out cloudlab.topoform.yaml
topoform apply lab.topoform.yaml --out .
tofu plan -out=tfplan`;

test.skipIf(lacksTofu() || lacksStandIn())("each topoform command in a shell block succeeds", async () => {
  const [home, start] = [scratchFolder(), scratchFolder()];
  // There is no terminal in which to answer an apply.
  const wrapper = `#!/bin/sh\n[ "$1" = apply ] && set -- "$@" --yes\nexec "${process.execPath}" "${bundle.command}" "$@"\n`;
  writeFileSync(join(home, "topoform"), wrapper, { mode: 0o755 });
  writeFileSync(join(home, "tofurc"), cliConfig(new Map([["libvirt", await standInMirror()]])));
  const env = {
    ...{ PATH: `${home}:${process.env.PATH}`, HOME: home, TF_CLI_CONFIG_FILE: join(home, "tofurc") },
    ...{ TOPOFORM_SCHEMAS: SCHEMAS, TF_VAR_ssh_keys: JSON.stringify([TEST_SSH_KEY]) },
  };
  const run = (cwd: string, script: string) => {
    const { status, stderr } = spawnSync("bash", ["-e", "-o", "pipefail", "-c", script], {
      cwd,
      env,
      encoding: "utf8",
    });
    expect(status, `${script}\n${stderr}`).toBe(0);
  };
  mkdirSync(join(start, "terraform"));
  writeFileSync(join(start, "terraform/main.tf"), HAND_WRITTEN);
  for (const folder of [".", "terraform"]) writeFileSync(join(start, folder, "prod.tfvars"), "memory = 2097152\n");
  run(start, SETUP);

  const scripts = [...pages.values()]
    .flatMap((text) => [...text.matchAll(/^```sh\n(.*?)^```/gms)])
    .map(([, block]) => block!.split("\n").filter((line) => /(?:^|\| )topoform /.test(line)))
    .filter((lines) => lines.length > 0);
  expect(scripts.length).toBeGreaterThan(8);
  for (const lines of scripts) {
    const cwd = scratchFolder();
    cpSync(start, cwd, { recursive: true, verbatimSymlinks: true });
    run(cwd, lines.join("\n"));
  }
});

test("the table of commands has each of them, and only flags that exist", () => {
  const { run } = workspace();
  const table = /## Commands\n\n(.*?)\n\n/s.exec(pages.get("docs/command.md")!)![1]!;
  const usages = [...table.matchAll(/^\| `(\w+)([^`]*)`/gm)];
  const commands = [...run("--help").stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  expect(new Set(["help", ...usages.map(([, name]) => name)])).toEqual(new Set(["help", ...commands]));
  for (const [, name, usage] of usages) {
    const { stdout } = run(`${name} --help`);
    for (const flag of usage!.match(/--[a-z-]+/g) ?? []) expect(stdout, name).toContain(flag);
  }
});

test("the lines to run on a host are those that the designer gives", () => {
  for (const { command } of LISTING_COMMANDS) expect([...pages.values()].join()).toContain(command);
});

test("each link within the manual leads to its page and heading", () => {
  const anchorsIn = (file: string) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...pages].flatMap(([page, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
      const file = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
      return existsSync(file) && (!anchor || anchorsIn(file).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
