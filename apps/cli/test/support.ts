import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { bundleCommand, ROOT } from "../../../scripts/bundle.ts";

export const LAB = readFileSync(join(ROOT, "examples/libvirt-lab.topoform.yaml"), "utf8");

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "topoform-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Bundles the command as a release does, for the tests of one file. `command` is set once they start. */
export function useBundle() {
  // Inside the checkout, where the command finds its examples.
  const bundle = { folder: mkdtempSync(join(ROOT, "node_modules/.topoform-")), command: "" };
  beforeAll(async () => {
    bundle.command = await bundleCommand(bundle.folder);
  });
  afterAll(() => rmSync(bundle.folder, { recursive: true }));
  return bundle;
}

/** The result makes a folder with `lab.yaml`, and runs the bundled command there. */
export function useCommand() {
  const bundle = useBundle();

  return (design: string | Uint8Array = LAB) => {
    const cwd = scratchFolder();
    const path = (name: string) => join(cwd, name);
    const read = (name: string) => readFileSync(path(name), "utf8");
    const write = (name: string, content: string | Uint8Array) => writeFileSync(path(name), content);
    const run = (line: string, input?: string) =>
      spawnSync(process.execPath, [bundle.command, ...line.split(" ").filter(Boolean)], {
        cwd,
        input,
        encoding: "utf8",
        env: {},
      });
    write("lab.yaml", design);
    return { path, read, write, run };
  };
}
