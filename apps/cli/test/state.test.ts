import { existsSync, mkdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordedDesign, recordedState } from "../../../packages/exporters/test/state-support.ts";
import { useCommand } from "./support.ts";

const workspace = useCommand();
const [DESIGN, STATE] = [recordedDesign("proxmox"), recordedState("proxmox")];
const DROPPED = DESIGN.replace(/.*id: data.*\n/, "");
const EXPORT = "export lab.yaml --out out";
const LOSS = { status: 1, stderr: expect.stringContaining("homelab-files-01-data") };

/** The state once the disk has gone. */
function withoutDisk(): string {
  const state = JSON.parse(STATE);
  state.resources.findLast(({ type }) => type.endsWith("_vm")).instances[0].attributes.disk.pop();
  return JSON.stringify(state);
}

/** A folder whose last export dropped a disk. */
function afterDrop(flags = "") {
  const folder = workspace(DESIGN);
  expect(folder.run(`${EXPORT} ${flags}`).stderr).toContain("Compared with nothing");
  folder.write("lab.yaml", DROPPED);
  expect(folder.run(`${EXPORT} --allow-data-loss`)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Compared with the last export."),
  });
  return folder;
}

describe("without a state", () => {
  test.each(["opentofu", "pulumi", "pulumi-python"])(
    "a loss exported to %s is reported until it is said to be applied",
    (to) => {
      const { run } = afterDrop(`--to ${to}`);
      const again = run(EXPORT);
      expect(again).toMatchObject({ ...LOSS, stdout: expect.stringContaining("not known to be applied") });
      expect(again.stderr).toContain("--applied");
      expect(run(`${EXPORT} --applied`).status).toBe(0);
      expect(run(EXPORT)).toMatchObject({ status: 0, stdout: "No changes.\nout is up to date.\n" });
    },
  );

  test("or until the design takes it back", () => {
    const { run, write, path } = afterDrop();
    write("lab.yaml", DESIGN);
    expect(run(EXPORT).status).toBe(0);
    expect(existsSync(path("out/.topoform/unapplied"))).toBe(false);
  });
});

describe("export", () => {
  test("compares with the state beside it, in a file, or on standard input", () => {
    const { run, write } = afterDrop();
    write("old.json", Buffer.from(`\ufeff${STATE}`, "utf16le"));
    expect(run(`${EXPORT} --applied --state old.json`)).toMatchObject(LOSS);
    expect(run(`${EXPORT} --applied --state -`, STATE)).toMatchObject(LOSS);
    write("out/terraform.tfstate", withoutDisk());
    expect(run(EXPORT)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("No changes."),
      stderr: expect.stringContaining("Compared with the state in out/terraform.tfstate."),
    });
    expect(run(`${EXPORT} --no-state`).status).toBe(0);
  });

  test("never takes a state that it cannot use for an empty site", () => {
    const { run, write, path } = afterDrop();
    for (const [text, words] of [
      ['{"serial":1,"encrypted_data":"AAAA"}', "It is encrypted"],
      [STATE.slice(0, 900), "cut short"],
      ['{"version":4,"resources":[]}', "It holds nothing"],
    ] as const) {
      expect(run(`${EXPORT} --allow-data-loss --state -`, text)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(words),
      });
      write("out/terraform.tfstate", text);
      expect(run(EXPORT).stderr).toMatch(new RegExp(`${words}.*Compared with the last export.*files-01-data`, "s"));
    }
    write("out/terraform.tfstate", recordedState("libvirt"));
    expect(run(`${EXPORT} --allow-data-loss`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("another design's"),
    });

    // With a backend, the file is a leftover.
    write("out/terraform.tfstate", withoutDisk());
    mkdirSync(path("out/.terraform"));
    write("out/.terraform/terraform.tfstate", "{}");
    expect(run(EXPORT)).toMatchObject(LOSS);
  });

  test("leaves alone a machine that the user's own file makes from the export's module", () => {
    const { run, write, path } = workspace(DESIGN.replace(/ {2}files:\n(?: {4}.*\n)+/, ""));
    mkdirSync(path("out"));
    write("out/terraform.tfstate", STATE);
    expect(run(EXPORT)).toMatchObject(LOSS);
    write("out/mine.tf", 'module "node_files" {\n  source = "./modules/machine"\n}\n');
    expect(run(EXPORT).status).toBe(0);
  });
});

test("diff shows what differs from a state, and what an apply would do about it", () => {
  const { run, write } = workspace(DROPPED.replace("cpus: 2", "cpus: 3"));
  write("now.json", STATE);
  expect(run("diff now.json lab.yaml --fail-on data-loss")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`What differs:
  machine homelab-files-01
    vCPUs: 2 in the state, 3 in the design
    disk data: 200 GiB in the state, none in the design
`),
  });
  const { changes, machines } = JSON.parse(run("diff - lab.yaml --json", STATE).stdout);
  expect(changes).toMatchObject([{ effect: "data-loss", lost_disks: ["homelab-files-01-data"] }]);
  expect(machines.map(({ status }) => status)).toEqual(["same", "same", "differs"]);
  expect(machines[2].differences[0]).toEqual({ field: "cpus", disk: null, designed: "3", running: "2" });
  expect(run("diff - lab.yaml", "")).toMatchObject({ status: 1, stderr: expect.stringContaining("tofu state pull") });
  expect(run("diff lab.yaml now.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("A state comes first"),
  });
});
