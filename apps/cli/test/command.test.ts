import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../scripts/bundle.ts";
import { LAB, useCommand } from "./support.ts";

const workspace = useCommand();
const SMALLER = (text: string) => text.replace("count: 2", "count: 1");

test("wrong usage and missing files are status 2, without a stack trace", () => {
  const { run } = workspace();
  for (const line of [
    "",
    "chek lab.yaml",
    "check gone.yaml",
    "export lab.yaml",
    "inventory lab.yaml --csv --json",
    "plan lab.yaml --platform aws",
    "init nothing",
  ]) {
    const { status, stdout, stderr } = run(line);
    expect({ line, status, stdout }).toEqual({ line, status: 2, stdout: "" });
    expect(stderr).not.toBe("");
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test("init writes a design that checks, and never overwrites one", () => {
  const { run } = workspace();
  expect(run("init proxmox").status).toBe(0);
  expect(run("check proxmox-lab.topoform.yaml")).toMatchObject({ status: 0 });
  expect(run("init proxmox")).toMatchObject({ status: 2, stderr: expect.stringContaining("exists already") });
});

test("check shows a fault with its line, as text and JSON, and --fix mends just that", () => {
  const { run, read } = workspace(LAB.replace("memory: 4 GiB", "memroy: 4096"));
  const line = LAB.split("\n").findIndex((text) => text.includes("memory: 4 GiB")) + 1;
  expect(run("check lab.yaml")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${line} |     memroy: 4096`),
  });
  const [problem] = JSON.parse(run("check - --json", read("lab.yaml")).stdout).problems;
  expect(problem).toMatchObject({
    rule: "unknown-key",
    severity: "error",
    path: ["nodes", "db", "memroy"],
    line,
    column: 5,
  });
  expect(run("check lab.yaml --fix").status).toBe(0);
  expect(read("lab.yaml")).toBe(LAB);
});

test("warnings fail only under --strict, and --platform retargets", () => {
  const { run } = workspace(LAB.replace("10.20.0.0", "192.168.122.0"));
  expect([run("check lab.yaml").status, run("check lab.yaml --strict").status]).toEqual([0, 1]);
  expect(JSON.parse(run("inventory lab.yaml --json --platform proxmox").stdout).machines[0]).toMatchObject({
    host: "pve",
    vmid: expect.any(Number),
  });
});

test("check shows the export's own warnings, and they can be accepted", () => {
  const design =
    "topoform: 1\nname: lab\nplatform: openstack\nnetworks:\n  lan: { ipv4: 10.0.0.0/24, domain: lab.test }\n";
  const { run } = workspace(design);
  expect(JSON.parse(run("check lab.yaml --json").stdout).problems).toMatchObject([
    { rule: "platform-unsupported", severity: "warning", line: 5 },
  ]);
  const accepted = `${design}accept: [{ rule: platform-unsupported, at: networks.lan }]\n`;
  expect(run("check - --strict", accepted)).toMatchObject({ status: 0, stderr: "" });
});

test("a secret is neither shown nor put in a link", () => {
  const { run } = workspace(LAB.replace("packages: [nginx]", "user_data: 'password: hunter2'"));
  const { status, stdout, stderr } = run("share lab.yaml");
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain("secret-in-design");
  expect(stderr).not.toContain("hunter2");
});

test("lock keeps the file's encoding, permissions and symbolic link", () => {
  const saved = Buffer.from(`\uFEFF${LAB.replaceAll("\n", "\r\n")}`, "utf16le");
  const { run, path } = workspace(saved);
  chmodSync(path("lab.yaml"), 0o640);
  symlinkSync("lab.yaml", path("link.yaml"));
  expect(run("lock link.yaml").status).toBe(0);
  const locked = readFileSync(path("lab.yaml"));
  expect(locked.subarray(0, saved.length)).toEqual(saved);
  expect(locked.toString("utf16le")).toContain("\r\nassigned:\r\n");
  expect([statSync(path("lab.yaml")).mode & 0o777, lstatSync(path("link.yaml")).isSymbolicLink()]).toEqual([
    0o640,
    true,
  ]);
});

test("inventory takes addresses from a state, and writes NetBox's tables", () => {
  const fixture = (name: string) => readFileSync(join(ROOT, "packages/exporters/test/fixtures/states", name));
  const { run, read, write } = workspace(fixture("openstack.topoform.yaml"));
  write("state.json", gunzipSync(fixture("openstack.state.json.gz")));
  expect(run("inventory lab.yaml --ssh").stdout).toMatch(/web-01\n.*\n.*\n {2}ProxyJump ops@203/);
  expect(run("inventory lab.yaml --ssh --state state.json").stdout).toMatch(/web-01\n.*\n {2}User ops\n\n/);
  expect(run("inventory lab.yaml --netbox tables").status).toBe(0);
  expect(read("tables/3-virtual-machines.csv")).toContain("shop-web-02,active,shop");
});

test("inventory prints a design that has errors, with status 1", () => {
  const { status, stdout } = workspace(`${LAB}oops: 1\n`).run("inventory lab.yaml --json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).totals).toEqual({ machines: 3, cpus: 6, memory_mib: 8192, disk_gib: 100 });
});

test("a link stands for a file, and a cut one says so", () => {
  const { run } = workspace();
  const link = run("share lab.yaml --base https://example.org/a/").stdout.trim();
  expect(link).toMatch(/^https:\/\/example\.org\/a\/#v1\./);
  expect(run(`open ${link}`).stdout).toBe(LAB);
  expect(run(`inventory ${link} --hosts`).stdout).toContain("lab-db-01");
  expect(run(`check ${link.slice(0, -9)}`)).toMatchObject({ status: 1, stderr: expect.stringContaining("cut short") });
});

test("a link to loopback says that others cannot click it, and is still all that is printed", () => {
  const { run } = workspace();
  const { status, stdout, stderr } = run("share lab.yaml");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^http:\/\/127\.0\.0\.1:7676\/#v1\.\S+\n$/);
  expect(stderr).toContain("only on a computer where topoform serve is running");
  expect(run("share lab.yaml --base https://example.org/").stderr).toBe("");
});

test("duplicate writes a locked copy that shares no address, and a copy by hand is told apart", () => {
  const { run, path } = workspace();
  run("lock lab.yaml");
  expect(run("duplicate lab.yaml --name two --out two.yaml")).toMatchObject({ status: 0, stderr: "" });
  expect(run("duplicate lab.yaml --name three --out three.yaml --beside two.yaml").status).toBe(0);
  const addresses = ["lab", "two", "three"].flatMap((name) =>
    run(`inventory ${name}.yaml --csv`).stdout.match(/10(\.\d+){3}/g),
  );
  expect(new Set(addresses).size).toBe(15);
  expect(run("export two.yaml --out out --frozen").status).toBe(0);
  expect(run("duplicate lab.yaml --name four --out two.yaml").status).toBe(2);
  expect(run("duplicate lab.yaml --name lab").status).toBe(2);

  const byHand = readFileSync(path("lab.yaml"), "utf8").replace("name: lab", "name: other");
  expect(run("check -", byHand).stderr).toContain("design-copied");
});

test("plan's JSON imports as the same machines, and diff inherits from the old design", () => {
  const { run } = workspace();
  const imported = run("import -", run("plan lab.yaml --json").stdout);
  expect(imported).toMatchObject({ status: 0, stderr: expect.stringContaining("Imported 3 machines") });
  expect(run("import lab.yaml")).toMatchObject({ status: 1, stdout: "" });
  const { changes } = JSON.parse(run("diff lab.yaml - --json", LAB.replace("count: 2", "count: 3")).stdout);
  expect(changes).toMatchObject([{ kind: "machine", name: "lab-web-03", effect: "create" }]);
});

describe("export", () => {
  test("locks the design, and has nothing to do the second time, even after Git changes line ends", () => {
    const { run, read, write, path } = workspace();
    expect(run("export lab.yaml --out out --frozen").status).toBe(1);
    expect(existsSync(path("out"))).toBe(false);
    expect(run("export lab.yaml --out out").status).toBe(0);
    expect(read("lab.yaml")).toContain("\nassigned:\n");
    expect(read("out/topoform.yaml")).toBe(read("lab.yaml"));
    write("out/main.tf", read("out/main.tf").replaceAll("\n", "\r\n"));
    expect(run("export lab.yaml --out out --frozen")).toMatchObject({
      status: 0,
      stdout: "No changes.\nout is up to date.\n",
    });
  });

  test("takes missing assignments from the baseline, and stops before losing data", () => {
    const { run, read, write } = workspace();
    run("export lab.yaml --out out --no-lock");
    expect(read("lab.yaml")).toBe(LAB);
    const main = read("out/main.tf");
    write("lab.yaml", SMALLER(LAB));
    expect(run("export lab.yaml --out out")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("lab-web-02-root"),
    });
    expect([read("out/main.tf"), read("lab.yaml")]).toEqual([main, SMALLER(LAB)]);
    expect(run("export lab.yaml --out out --allow-data-loss")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Changes: 1 data-loss."),
    });
  });

  test("refuses to drop what the baseline has as protected", () => {
    const guarded = LAB.replace("count: 2", "count: 2\n    protect: true");
    const { run, write } = workspace(guarded);
    run("export lab.yaml --out out --no-lock");
    write("lab.yaml", SMALLER(guarded));
    expect(run("export lab.yaml --out out --allow-data-loss")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("protected-removed"),
    });
  });

  test("replaces only its own unedited files", () => {
    const { run, read, write, path } = workspace();
    run("export lab.yaml --out out");
    const own = ["out/terraform.tfstate", "out/terraform.tfvars", "out/mine.tf", "out/.gitignore", "outside.tf"];
    for (const name of own) write(name, "mine");
    write("out/main.tf", `${read("out/main.tf")}# my line\n`);
    const record = `out/.topoform/${readdirSync(path("out/.topoform")).find((name) => name.startsWith("written-"))}`;
    const list = JSON.parse(read(record));
    write(record, JSON.stringify({ ...list, files: { ...list.files, "../outside.tf": "", "terraform.tfstate": "" } }));
    expect(run("export lab.yaml --out out --module")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("main.tf (edited"),
    });
    expect(run("export lab.yaml --out out --module --force")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("- # my line"),
    });
    expect(own.map(read)).toEqual(own.map(() => "mine"));
    expect(existsSync(path("out/providers.tf"))).toBe(false);
  });

  test("keeps a child module a child module, until it is told otherwise", () => {
    const { run, path } = workspace();
    const isRootAfter = (flags: string) => {
      expect(run(`export lab.yaml --out out ${flags}`.trim()).status).toBe(0);
      return existsSync(path("out/providers.tf"));
    };
    expect(["--module", "", "--force"].map(isRootAfter)).toEqual([false, false, false]);
    expect(run("apply lab.yaml --out out --yes")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("out holds a child module"),
    });
    expect(["--no-module", ""].map(isRootAfter)).toEqual([true, true]);
  });

  test.each(["libvirt", "proxmox", "openstack"])("does not take an empty %s export for a child module", (platform) => {
    const { run, write, path } = workspace();
    write("empty.yaml", `topoform: 1\nname: lab\nplatform: ${platform}\n`);
    expect(run("export empty.yaml --out out").status).toBe(0);
    expect(existsSync(path("out/providers.tf"))).toBe(true);
  });

  test("goes on from the folder's own design, but not from a damaged baseline or for another tool", () => {
    const { run, read, write } = workspace();
    run("export lab.yaml --out out");
    write("out/topoform.yaml", read("out/topoform.yaml").replace("count: 2", "count: 3"));
    expect(run("export out/topoform.yaml --out out")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("lab-web-03"),
    });
    expect(read("out/topoform.yaml")).toContain("web.3: ");
    expect(run("export out --out out --to pulumi")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("another folder"),
    });
    write("out/.topoform/plan/node.web.jsonl", "{");
    expect(run("export out --out out")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Cannot read the baseline"),
    });
  });
});
