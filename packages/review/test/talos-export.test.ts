import { expect, test } from "vitest";
import { lacksStandIn, lacksTofu, withWorkspace } from "../../../testing/tofu/index.ts";
import { compareDesigns } from "../../exporters/src/internal.ts";
import { clusterDesign } from "../../exporters/test/clusters.designs.ts";
import { edited, exported, set } from "../../exporters/test/libvirt/support.ts";
import { expectAgreement, reviewOf } from "./support.ts";

test.skipIf(lacksTofu() || lacksStandIn())("the review of a Talos export's plan agrees with its preview", async () => {
  const first = await exported(
    JSON.stringify(clusterDesign("libvirt", { type: "talos", version: "1.11.5", kubernetes: "v1.33.0" }), null, 2),
  );
  await withWorkspace(first.files, { providers: "stand-in" }, async (workspace) => {
    const built = await reviewOf(await workspace.apply());
    expect(
      built.changes
        .filter(({ kind }) => kind === "machine")
        .map(({ name }) => name)
        .sort(),
    ).toEqual(first.analysis.topology.machines.map(({ name }) => name).sort());
    for (const [edit, effect] of [
      [set("nodes.work.labels", { rack: "a" }), "live"],
      [set("clusters.main.patches", [{ machine: { env: { A: "b" } } }]), "restart"],
    ] as const) {
      const next = await edited(first, edit);
      await workspace.write(next.files);
      const [plan, preview] = [await workspace.plan(), await compareDesigns(first.analysis, next.analysis)];
      expect(preview.at(-1)).toMatchObject({ effect });
      await expectAgreement(plan, preview);
      expect((await reviewOf(plan)).changes.some(({ outage }) => outage)).toBe(effect === "restart");
    }
  });
});
