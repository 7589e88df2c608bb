import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/bundle.ts";
import { writeFiles } from "../src/files.ts";
import { baselineFiles } from "../src/folder/baseline.ts";
import { alone } from "../src/folder/lock.ts";
import { readInput, writeBack } from "../src/input.ts";
import { LAB, useCommand } from "./support.ts";

const workspace = useCommand();
const stopped = (words: string) => ({ status: 1, stderr: expect.stringContaining(words) });

test("a shrink stops the export, and leaves the baseline at the disk's real size", () => {
  const { run, read, write } = workspace();
  run("export lab.yaml --out out");
  const locked = read("lab.yaml");
  for (const size of ["10 GiB", "12 GiB"]) {
    write("lab.yaml", locked.replace("20 GiB", size));
    const result = run("export lab.yaml --out out");
    expect(result).toMatchObject(stopped("The platform cannot make this change"));
    expect(result.stdout).toContain(`20 GiB → ${size}: an existing disk cannot shrink`);
  }
});

test("a resource of unknown cost stops the export", () => {
  const { run, read, write } = workspace();
  run("export lab.yaml --out out");
  write(
    "out/.topoform/plan/node.web.jsonl",
    read("out/.topoform/plan/node.web.jsonl").replaceAll("libvirt_cloudinit_disk", "libvirt_other"),
  );
  expect(run("export lab.yaml --out out")).toMatchObject(stopped("Topoform cannot tell"));
  expect(run("export lab.yaml --out out --allow-data-loss").status).toBe(0);
});

test("restarting several machines of a cluster takes --allow-outage, and one at a time does not", () => {
  const design = `${LAB.split("nodes:")[0]}clusters: { k: { type: rke2, version: v1.35.1+rke2r1, network: lan, vip: auto } }
nodes: { cp: { count: 3, cluster: k, role: control-plane, memory: 4 GiB, disks: [{ size: 40 GiB, image: debian }], interfaces: [lan] } }\n`;
  const { run, read, write } = workspace(design);
  expect(run("export lab.yaml --out out").status).toBe(0);
  const locked = read("lab.yaml");
  write("lab.yaml", locked.replace("memory: 4 GiB", "memory: 5 GiB"));
  const result = run("export lab.yaml --out out");
  expect(result).toMatchObject(stopped("--allow-outage"));
  expect(result.stdout).toContain(`-target='module.node_cp["1"]'`);
  write("lab.yaml", locked.replace("count: 3,", "count: 3, machines: { 1: { memory: 5 GiB } },"));
  expect(run("export lab.yaml --out out").status).toBe(0);
});

test("a link's design is shown before it is exported", () => {
  const { run, path } = workspace(LAB.replace("packages: [nginx]", "commands: [echo from a stranger]"));
  const link = run("share lab.yaml --base https://example.org/").stdout.trim();
  expect(run(`export ${link} --out out`)).toMatchObject(stopped("echo from a stranger"));
  expect(existsSync(path("out"))).toBe(false);
  expect(run(`export ${link} --out out --trust`).status).toBe(0);
});

test("a conflict marker in the baseline's design stops the export", () => {
  const { run, read, write } = workspace();
  run("export lab.yaml --out out --no-lock");
  write("out/topoform.yaml", read("out/topoform.yaml").replace("    web.1:", "<<<<<<< HEAD\n    web.1:"));
  expect(run("export lab.yaml --out out")).toMatchObject(stopped("topoform.yaml, line"));
});

test("a byte of another encoding is refused at its line, and the file is left alone", () => {
  const bytes = Buffer.concat([Buffer.from("# café\n"), Buffer.from("# é\n", "latin1"), Buffer.from(LAB)]);
  const { run, path } = workspace(bytes);
  expect(run("export lab.yaml --out out")).toMatchObject(stopped("lab.yaml: Line 2 is not UTF-8"));
  expect(readFileSync(path("lab.yaml"))).toEqual(bytes);
});

test("an edit that is saved while a command runs is not overwritten", async () => {
  const { path, read, write } = workspace();
  const input = await readInput(path("lab.yaml"));
  write("lab.yaml", `${LAB}# saved meanwhile\n`);
  const writes = [...writeBack(input, `${LAB}# locked\n`), { path: path("main.tf"), content: "" }];
  expect(() => writeFiles(writes)).toThrow("was changed while this ran");
  expect([read("lab.yaml"), readdirSync(path("."))]).toEqual([`${LAB}# saved meanwhile\n`, ["lab.yaml"]]);
});

test("of two exports into one folder, the second neither joins nor follows the first unawares", () => {
  const { run, path } = workspace();
  const before = baselineFiles(path("out"));
  alone(path("out"), before, () => expect(run("export lab.yaml --out out")).toMatchObject(stopped("Another export")));
  expect(run("export lab.yaml --out out").status).toBe(0);
  expect(() => alone(path("out"), before, () => {})).toThrow("Another export");
});

test("the next export removes the temporary files of one that was killed", async () => {
  const { run, path, write } = workspace();
  run("export lab.yaml --out out");
  const gone = spawn(process.execPath, ["-e", ""]);
  await once(gone, "exit");
  const leftovers = [`out/.main.tf.${gone.pid}.tmp`, `out/.topoform/plan/.design.jsonl.${gone.pid}.tmp`];
  for (const name of [...leftovers, `out/.mine.${gone.pid}.tmp`]) write(name, "");
  run("export lab.yaml --out out");
  expect([...leftovers, `out/.mine.${gone.pid}.tmp`].map((name) => existsSync(path(name)))).toEqual([
    false,
    false,
    true,
  ]);
});

test("state encryption outlives the last secret, and gives way to the user's own", () => {
  const secret = LAB.replace("packages: [nginx]", "commands: [echo <<secret:token>>]");
  const { run, read, write, path } = workspace(secret);
  run("export lab.yaml --out out");
  write("lab.yaml", read("lab.yaml").replace("<<secret:token>>", "nothing"));
  expect(run("export lab.yaml --out out").status).toBe(0);
  expect(read("out/encryption.tofu")).toContain("aes_gcm");

  mkdirSync(path("own"));
  write("own/backend.tf", "terraform {\n  encryption {\n  }\n}\n");
  expect(run("export - --out own", secret).status).toBe(0);
  expect(existsSync(path("own/encryption.tofu"))).toBe(false);
});

test("--frozen takes every design that the last release locked", () => {
  const folder = join(ROOT, "packages/exporters/test/fixtures/released");
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".yaml"))) {
    const text = readFileSync(join(folder, name), "utf8");
    const { run, read } = workspace(text);
    expect(run("export lab.yaml --out out --frozen").status, name).toBe(0);
    expect(read("lab.yaml")).toBe(text);
  }
});
