import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { exportDesign } from "@topoform/exporters";
import { analyse, lock } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../scripts/bundle.ts";
import { LAB, useCommand } from "./support.ts";

const workspace = useCommand();
const EXPORT = "export lab.yaml --out out";
const stopped = (words: string) => ({ status: 1, stderr: expect.stringContaining(words) });
const UP_TO_DATE = { status: 0, stdout: "No changes.\nout is up to date.\n" };

type Rewrite = (design: string) => string;

/** A repository whose main branch has a design and its export. */
function repository(design = LAB, command = EXPORT) {
  const folder = workspace(design);
  const { run, read, write, path } = folder;
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args: string[]) =>
    spawnSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.org", ...args], {
      cwd: path("."),
      env,
      encoding: "utf8",
    });
  const commit = (line: string): void => {
    const result = run(line);
    expect(result.status, result.stderr).toBe(0);
    git("add", "--all");
    expect(git("commit", "--message=Export").status).toBe(0);
  };
  git("init", "--initial-branch=main");
  commit(command);
  /** Exports each edit on a branch of its own, and merges them all. Gives the files that conflict. */
  const merge = (edits: Rewrite[], line = command): string[] => {
    const file = line.split(" ")[1]!;
    for (const [at, edit] of edits.entries()) {
      git("switch", "--create", `edit-${at}`, "main");
      write(file, edit(read(file)));
      commit(line);
    }
    git("switch", "main");
    for (const at of edits.keys()) git("merge", "--no-edit", `edit-${at}`);
    return git("diff", "--name-only", "--diff-filter=U").stdout.split("\n").filter(Boolean);
  };
  /** Requires the folder's code to be what a first export of the design gives. */
  const expectExported = (file = "lab.yaml", flags = "") => {
    expect(run(`export ${file} --out fresh --frozen ${flags}`).status).toBe(0);
    const compared = spawnSync("diff", ["-r", "-x", ".topoform", path("out"), path("fresh")], { encoding: "utf8" });
    expect([compared.status, compared.stdout]).toEqual([0, ""]);
  };
  return { ...folder, git, merge, expectExported };
}

const webMemory: Rewrite = (text) => text.replace("memory: 2 GiB", "memory: 3 GiB");
const dbMemory: Rewrite = (text) => text.replace("memory: 4 GiB", "memory: 6 GiB");
const webDisk: Rewrite = (text) =>
  text.replace("[{ size: 20 GiB, image: debian }]", "[{ size: 20 GiB, image: debian }, { id: logs, size: 5 GiB }]");
const dbDisk: Rewrite = (text) => text.replace("/srv/data }\n", "/srv/data }\n      - { id: wal, size: 5 GiB }\n");
const node =
  (key: string, network: string, before: string): Rewrite =>
  (text) =>
    text.replace(
      before,
      `  ${key}:\n    disks: [{ size: 9 GiB, image: debian }]\n    interfaces: [${network}]\n${before}`,
    );

describe("two branches", () => {
  test("that change different machines merge cleanly, and leave nothing to export", () => {
    const { merge, run, git, read, write } = repository();
    expect(merge([(text) => webDisk(webMemory(text)), (text) => dbDisk(dbMemory(text))])).toEqual([]);
    expect(git("ls-files").stdout.match(/\.yaml$/gm)).toHaveLength(2);
    expect(run(EXPORT)).toMatchObject({ status: 0, stdout: expect.stringContaining("No changes.") });

    write(
      "lab.yaml",
      read("lab.yaml").replace("      - { id: wal, size: 5 GiB }\n", "").replace(", { id: logs, size: 5 GiB }", ""),
    );
    expect(run(EXPORT).stderr).toMatch(/lab-web-01-logs.*lab-db-01-wal/s);
  });

  test("can be edited further before the next export, which still knows a hand's edit from the merge", () => {
    const { merge, run, read, write, expectExported } = repository();
    expect(merge([webMemory, dbMemory])).toEqual([]);
    write("lab.yaml", read("lab.yaml").replace("count: 2", "count: 3"));
    for (const [file, from, to] of [
      ["out/main.tf", "memory_mib = 3 * 1024", "memory_mib = 6 * 1024"],
      ["out/topoform.yaml", "memory: 3 GiB", "memory: 6 GiB"],
      ["out/topoform.yaml", "    count: 2\n", ""],
    ] as const) {
      const merged = read(file);
      write(file, merged.replace(from, to));
      expect(run(EXPORT)).toMatchObject(stopped(`${file} (edited`));
      write(file, merged);
    }
    expect(run(EXPORT)).toMatchObject({ status: 0, stdout: expect.stringContaining("Changes: 1 create.") });
    expectExported();
  });

  test("that add machines on different networks merge cleanly", () => {
    const { merge, run, expectExported } = repository();
    expect(merge([node("cache", "lan", "  web:\n"), node("mail", "backend", "  db:\n")])).toEqual([]);
    expect(run(EXPORT)).toMatchObject({ status: 0, stdout: expect.stringContaining("No changes.") });
    expectExported();
    expect(run(EXPORT)).toMatchObject(UP_TO_DATE);
  });

  test("that took the same address get an error with a fix", () => {
    const { merge, run, read, write, expectExported } = repository();
    expect(merge([node("cache", "lan", "  web:\n"), node("mail", "lan", "  db:\n")])).toEqual([]);
    const result = run(EXPORT);
    expect(result).toMatchObject(stopped("10.20.0.12"));
    expect(result.stderr).toContain("fix: ");
    write("lab.yaml", read("lab.yaml").replace(/ +mail\.1: .*\n/, ""));
    expect(run(EXPORT)).toMatchObject({ status: 0, stdout: expect.stringMatching(/restart +machine lab-mail-01/) });
    expectExported();
  });

  test("that change two machines of one node conflict only in main.tf, which the next export puts right", () => {
    const design = LAB.replace(
      "count: 2",
      "count: 2\n    machines:\n      1:\n        cpus: 2\n      2:\n        cpus: 2",
    );
    const { merge, run, expectExported } = repository(design);
    const cpus =
      (index: number): Rewrite =>
      (text) =>
        text.replace(`${index}:\n        cpus: 2`, `${index}:\n        cpus: 4`);
    expect(merge([cpus(1), cpus(2)])).toEqual(["out/main.tf"]);
    expect(run(EXPORT)).toMatchObject({ status: 0, stdout: expect.stringContaining("No changes.") });
    expectExported();
  });

  test("that change one machine keep what either gave it in the baseline", () => {
    const { merge, run, read, write } = repository();
    expect(merge([dbDisk, dbMemory])).toEqual([]);
    write("lab.yaml", read("lab.yaml").replace("      - { id: wal, size: 5 GiB }\n", ""));
    expect(run(EXPORT)).toMatchObject(stopped("lab-db-01-wal"));
  });

  test("merge a Pulumi project too", () => {
    const { merge, run, expectExported } = repository(LAB, `${EXPORT} --to pulumi`);
    expect(merge([webMemory, dbMemory])).toEqual([]);
    expect(run(EXPORT)).toMatchObject({ status: 0, stdout: expect.stringContaining("No changes.") });
    expectExported("lab.yaml", "--to pulumi");
  });

  test("merge where the folder's own design is the one that people edit", () => {
    const { merge, run, expectExported } = repository();
    const line = "export out/topoform.yaml --out out";
    expect(merge([webMemory, dbMemory], line)).toEqual([]);
    expect(run(line)).toMatchObject({ status: 0, stdout: expect.stringContaining("No changes.") });
    expectExported("out/topoform.yaml");
  });
});

test("a colleague's edit to the folder's design is not dropped, whether or not it was exported", () => {
  const { run, read, write } = workspace();
  run(EXPORT);
  write("out/topoform.yaml", webMemory(read("out/topoform.yaml")));
  expect(run(EXPORT)).toMatchObject(stopped("topoform.yaml (edited since"));
  for (const _ of ["once", "and again"]) expect(run("export out --out out").status).toBe(0);
  expect(run(EXPORT)).toMatchObject(stopped("Bring the edits in topoform.yaml into your design"));
  expect(read("out/topoform.yaml")).toContain("3 GiB");

  write("lab.yaml", read("out/topoform.yaml"));
  expect(run(EXPORT).status).toBe(0);
  write("lab.yaml", dbMemory(read("lab.yaml")));
  expect(run(EXPORT).status).toBe(0);
});

test("a fresh clone guards disks and edited files, with either line ending", () => {
  const { git, run, read, write } = repository();
  git("clone", "--config=core.autocrlf=true", ".", "clone");
  const line = "export clone/lab.yaml --out clone/out";
  expect(run(line)).toMatchObject({ status: 0, stdout: expect.stringContaining("is up to date") });
  write("clone/lab.yaml", read("clone/lab.yaml").replace(/.*id: data.*\r\n/, ""));
  write("clone/out/main.tf", `${read("clone/out/main.tf")}# mine\r\n`);
  expect(run(line).stderr).toMatch(/lab-db-01-data.*main\.tf \(edited/s);
});

describe("a folder from elsewhere opens, with its guards", () => {
  function expectGuarded({ run, read, write, path }: ReturnType<typeof workspace>): void {
    const design = read("out/topoform.yaml");
    write("lab.yaml", design.replace(/.*id: data.*\n/, ""));
    expect(run(EXPORT)).toMatchObject(stopped("-01-data"));
    write("lab.yaml", dbMemory(design));
    const main = read("out/main.tf");
    write("out/main.tf", `${main}# mine\n`);
    expect(run(EXPORT)).toMatchObject(stopped("main.tf (edited"));
    write("out/main.tf", main);
    expect(run(EXPORT)).toMatchObject({ status: 0, stdout: expect.stringContaining("Changes: 1 restart.") });
    expect(
      ["plan.json", "files.json", "design.yaml"].filter((name) => existsSync(path(`out/.topoform/${name}`))),
    ).toEqual([]);
    expect(run(EXPORT)).toMatchObject(UP_TO_DATE);
  }

  async function unpack({ path }: ReturnType<typeof workspace>, text: string): Promise<void> {
    for (const file of (await exportDesign(analyse(text), text)).files) {
      mkdirSync(dirname(path(`out/${file.path}`)), { recursive: true });
      writeFileSync(path(`out/${file.path}`), file.content);
    }
  }

  test("written by release fc7d85c", () => {
    const folder = workspace();
    cpSync(join(ROOT, "apps/cli/test/fixtures/export-fc7d85c"), folder.path("out"), { recursive: true });
    expectGuarded(folder);
  });

  test("downloaded from the designer", async () => {
    const folder = workspace();
    await unpack(folder, lock(LAB));
    expectGuarded(folder);
  });

  test("downloaded, and unpacked over the command's export", async () => {
    const folder = workspace();
    folder.run(EXPORT);
    await unpack(folder, webDisk(folder.read("lab.yaml")));
    expect(folder.run(EXPORT).stderr).toMatch(/lab-web-01-logs.*topoform\.yaml \(edited/s);
    expect(folder.run("export out --out out")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("No changes."),
    });
  });
});
