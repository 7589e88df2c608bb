import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { lacksLab } from "../../../../testing/libvirt-lab/lab.ts";
import { SLOW, useBench } from "./lab-support.ts";
import { exported } from "./support.ts";

describe.skipIf(lacksLab())("secrets and checksums, on a real libvirtd", SLOW, () => {
  const bench = useBench();
  const design = (sha256: string) =>
    exported(`topoform: 1
name: lab
platform: libvirt
pools: { own: {} }
images: { base: { url: ${bench.images}/a.qcow2, sha256: "${sha256}" } }
nodes:
  web:
    memory: 128 MiB
    libvirt: { type: qemu }
    disks: [{ size: 1 GiB, image: base }]
    cloud_init: { commands: ["echo <<secret:token>>"] }
`);
  const sound = () =>
    design(
      createHash("sha256")
        .update(readFileSync(`${bench.images}/a.qcow2`))
        .digest("hex"),
    );
  const state = () => readFileSync(join(bench.workspace.dir, "terraform.tfstate"), "utf8");

  it("closes the first-boot ISO to other users", async () => {
    const version = await sound();
    await bench.apply({ ...version, files: version.files.filter(({ path }) => path !== "encryption.tofu") });
    const folder = join(dirname(bench.workspace.dir), "terraform-provider-libvirt-cloudinit");
    const modes = [folder, ...readdirSync(folder).map((name) => join(folder, name))].map((path) => statSync(path).mode);
    expect(modes.map((mode) => mode & 0o077)).toEqual([0, 0]);
    expect(await bench.lab.run("stat", "-c", "%a", "/var/lib/libvirt/images/lab-own/lab-web-01-cloud-init.iso")).toBe(
      "600",
    );
  });

  it("opens a state that is not encrypted, changes nothing, and encrypts it", async () => {
    expect(state()).toContain("test-secret_token");
    await bench.workspace.write((await sound()).files);
    expect((await bench.workspace.apply()).changes).toEqual([]);
    expect(state()).not.toContain("test-secret_token");
    expect((await bench.workspace.plan()).changes).toEqual([]);
  });

  it("refuses an image that does not have its sha256", async () => {
    await bench.workspace.write((await design("0".repeat(64))).files);
    await expect(bench.workspace.plan()).rejects.toThrow("does not have the sha256");
  });
});
