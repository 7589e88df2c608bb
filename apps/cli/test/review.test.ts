import { describe, expect, test } from "vitest";
import { edit, entry, planText } from "../../../packages/review/test/support.ts";
import { LAB, useCommand } from "./support.ts";

const inFolder = useCommand();

const disk = (device: string) => ({ interface: device, size: 8 });
const VM = { name: "db", memory: [{ dedicated: 1024 }], disk: [disk("scsi0"), disk("scsi1")] };
const planOf = (edits: object): string => planText([edit("proxmox_virtual_environment_vm.db", VM, edits)]);
const DROP = planOf({ disk: [disk("scsi0")] });
const RESTART = planOf({ memory: [{ dedicated: 2048 }] });

describe("review", () => {
  test("prints a loss in each form, and fails unless it is allowed", () => {
    const { run, write } = inFolder();
    write("plan.json", DROP);
    expect(run("review plan.json")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^data-loss +machine db\n +disk scsi1 removed/),
      stderr: expect.stringMatching(/db-scsi1 would be lost.*--allow-data-loss/),
    });
    expect(run("review - --markdown", DROP)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("**data-loss**"),
    });
    const { status, stdout } = run("review plan.json --json --allow-data-loss");
    const [change] = JSON.parse(stdout).changes;
    expect([status, change]).toMatchObject([
      0,
      { kind: "machine", name: "db", effect: "data-loss", lost_disks: ["db-scsi1"] },
    ]);
    write("more.yaml", LAB.replace("memory: 4 GiB", "memory: 6 GiB"));
    expect(Object.keys(change)).toEqual(
      Object.keys(JSON.parse(run("diff lab.yaml more.yaml --json").stdout).changes[0]),
    );
  });

  test("--fail-on counts that effect and worse ones, here and in diff", () => {
    const { run, write } = inFolder();
    write("more.yaml", LAB.replace("memory: 4 GiB", "memory: 6 GiB"));
    for (const line of ["review -", "diff lab.yaml more.yaml"]) {
      const flags = ["", "--fail-on live", "--fail-on restart", "--fail-on manual", "--fail-on bad"];
      expect(
        flags.map((flag) => run(`${line} ${flag}`, RESTART).status),
        line,
      ).toEqual([0, 1, 1, 0, 2]);
    }
    const unknown = planText([entry("aws_db_instance.a", {}, null)]);
    const flags = ["", "--allow-data-loss", "--allow-data-loss --fail-on data-loss"];
    expect(flags.map((flag) => run(`review - ${flag}`, unknown).status)).toEqual([1, 0, 1]);
  });

  test("reads a plan as PowerShell saves it, and keeps a name from forging lines", () => {
    const { run, write } = inFolder();
    write("plan.json", Buffer.from(`\uFEFF${RESTART}\r\n`, "utf16le"));
    expect(run("review plan.json").stdout).toBe(run("review -", RESTART).stdout);
    const forged = planText([entry("libvirt_network.a", null, { name: "a\nNo changes.\u001b[2J" })]);
    expect(run("review -", forged).stdout.split("\n")[0]).toBe("create     network a No changes. [2J");
  });

  test("says what another file is, and how to make the right one", () => {
    const { run, write } = inFolder();
    const others: [content: string | Uint8Array, what: string][] = [
      ["", "It is empty"],
      [DROP.slice(0, -20), "cut short"],
      [Buffer.from([0x50, 0x4b, 3, 4, 0xff, 0xfe, 0x80]), "a saved plan"],
      ["OpenTofu will perform the following actions:", "a plan's text"],
      ['{"@level":"info"}\n{"@level":"info"}\n', "the log of"],
      ['{"version":4,"terraform_version":"1.10.0","lineage":"a","resources":[]}', "a state"],
      ['{"encrypted_data":"a","lineage":"a"}', "encrypted"],
      [LAB, "a design"],
      [run("plan lab.yaml --json").stdout, "`topoform plan --json`"],
      ['resource "a" "b" {}', "configuration"],
      [`$ tofu show -json tfplan\n${DROP}`, "other text around"],
      ["[]", "not a plan"],
    ];
    for (const [content, what] of others) {
      write("file", content);
      const { status, stdout, stderr } = run("review file");
      expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(what)]);
      expect(stderr).toMatch(/^error: file: .*tofu show -json/);
    }
    expect(run("review missing").status).toBe(2);
  });
});
