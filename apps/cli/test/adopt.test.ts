import { expect, test } from "vitest";
import { ONE_MORE_GUEST, PROXMOX_LISTING } from "../../../testing/listings.ts";
import { useCommand } from "./support.ts";

const workspace = useCommand();

test("import adopts, --into adds to the file, and --copy makes new machines", () => {
  const { run, read, write } = workspace();
  const first = run("import -", PROXMOX_LISTING);
  expect(first).toMatchObject({ status: 0, stderr: expect.stringContaining("Adopted 3 machines") });
  write("shop.yaml", first.stdout);
  expect(run("import - --into shop.yaml", PROXMOX_LISTING + ONE_MORE_GUEST)).toMatchObject({ status: 0, stdout: "" });
  expect(run("export shop.yaml --out out").status).toBe(0);
  expect(read("out/takeover.tf").match(/^import \{/gm)).toHaveLength(4);
  expect(run("import - --copy", PROXMOX_LISTING).stdout).not.toContain("adopted");
});

test("an edit between the import and the first export is not taken for harmless", () => {
  const { run, write } = workspace();
  write("shop.yaml", run("import -", PROXMOX_LISTING).stdout.replace("size: 64 GiB", "size: 32 GiB"));
  const { status, stdout, stderr } = run("export shop.yaml --out out");
  expect(status).not.toBe(0);
  expect(stdout + stderr).toMatch(/shop-desk.*edited after its import/s);
});
