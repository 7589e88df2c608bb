import { expect, onTestFinished, test } from "vitest";
import { lacksLab, startLab } from "../../../testing/libvirt-lab/lab.ts";
import { survey } from "../../../testing/libvirt-lab/survey.ts";
import { withWorkspace } from "../../../testing/tofu/index.ts";
import { reasonsOf, reviewOf, verdicts, written } from "./support.ts";

const FOLDER = "/var/lib/libvirt/images/own";

const volume = (name: string, rest = "capacity = 1048576"): string => `resource "libvirt_volume" "${name}" {
  name   = "${name}.qcow2"
  pool   = libvirt_pool.own.name
  target = { format = { type = "qcow2" } }
  ${rest}
}`;

const domain = (name: string, title = name): string => `resource "libvirt_domain" "${name}" {
  name        = "${title}"
  type        = "qemu"
  memory      = 64
  memory_unit = "MiB"
  os          = { type = "hvm" }
  devices     = { disks = [{
    driver = { type = "qcow2" }
    source = { volume = { pool = libvirt_volume.${name}.pool, volume = libvirt_volume.${name}.name } }
    target = { dev = "vda", bus = "virtio" }
  }] }
}`;

function configuration({ title = "renamed", capacity = 1048576 } = {}) {
  const blocks = [
    `resource "libvirt_pool" "own" {\nname = "own"\ntype = "dir"\ntarget = { path = "${FOLDER}" }\n}`,
    ...[volume("renamed"), domain("renamed", title), volume("wiped"), domain("wiped")],
    ...[volume("grown", `capacity = ${capacity}`), domain("grown"), volume("base"), domain("overlay")],
    volume(
      "overlay",
      `capacity = 1048576\nbacking_store = { path = "${FOLDER}/base.qcow2", format = { type = "qcow2" } }\ndepends_on = [libvirt_volume.base]`,
    ),
  ];
  return written("libvirt", blocks.join("\n"));
}

test.skipIf(lacksLab())("hand-written edits on libvirt do what their review says", async () => {
  const lab = await startLab();
  onTestFinished(() => lab.close());
  await withWorkspace(
    configuration(),
    { providers: "real", enter: lab.enter, libvirtUri: lab.uri },
    async (workspace) => {
      const first = await reviewOf(await workspace.apply());
      expect(first.changes.find(({ name }) => name === "wiped")?.addresses).toEqual([
        "libvirt_domain.wiped",
        "libvirt_volume.wiped",
      ]);
      const before = await survey(lab);

      await workspace.write(configuration({ title: "other" }));
      const review = await reviewOf(
        await workspace.apply("-replace=libvirt_volume.wiped", "-replace=libvirt_volume.base"),
      );
      expect(verdicts(review)).toEqual({
        other: "restart",
        wiped: "data-loss wiped.qcow2",
        "base.qcow2": "data-loss base.qcow2",
        overlay: "data-loss overlay.qcow2",
      });
      expect(reasonsOf(review, "overlay")).toBe("disk overlay.qcow2 rests on base.qcow2, which is made anew");
      const { files } = await survey(lab);
      expect(
        Object.keys(files)
          .filter((file) => files[file] !== before.files[file])
          .sort(),
      ).toEqual(["base.qcow2", "wiped.qcow2"]);

      await workspace.write(configuration({ title: "other", capacity: 2097152 }));
      expect(verdicts(await reviewOf(await workspace.plan()))).toEqual({ grown: "refused" });
      expect((await workspace.run("apply", "test.tfplan")).stderr).toContain("Update Not Supported");

      await lab.virsh("vol-delete", "--pool", "own", "renamed.qcow2");
      const missing = await reviewOf(await workspace.plan("-target=libvirt_volume.renamed"));
      expect(missing.changes).toMatchObject([
        { effect: "unknown", reasons: [expect.stringContaining("was not found"), expect.anything()] },
      ]);
    },
  );
});
