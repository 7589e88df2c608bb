import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacksStandIn, lacksTerraform, lacksTofu, withWorkspace } from "../../../testing/tofu/index.ts";
import { reviewPlan } from "../src/index.ts";
import { reasonsOf, reviewOf, verdicts, written } from "./support.ts";

// What OpenTofu and Terraform themselves put in a plan. The stand-in plays the provider.

const volume = (label: string, name = `"${label}"`, rest = ""): string =>
  `resource "openstack_blockstorage_volume_v3" "${label}" {\nname = ${name}\nsize = 1\n${rest}\n}`;
const address = (label: string): string => `openstack_blockstorage_volume_v3.${label}`;
const files = (...blocks: string[]) => written("openstack", blocks.join("\n"));

describe.for([
  ["tofu", lacksTofu],
  ["terraform", lacksTerraform],
] as const)("the plans of %s", ([tool, lacksTool]) => {
  test.skipIf(lacksTool() || lacksStandIn())("moved, forgotten, tainted, deposed, partial and errored", async () => {
    const first = ["moved", "renamed", "forgotten", "tainted", "deposed", "guarded"].map((label) => volume(label));
    const options = { providers: "stand-in", tool } as const;
    await withWorkspace(files(...first, volume("secret", 'sensitive("planted")')), options, async (workspace) => {
      await workspace.apply();
      const path = join(workspace.dir, "terraform.tfstate");
      const state = JSON.parse(readFileSync(path, "utf8"));
      const instancesOf = (label: string) => state.resources.find(({ name }) => name === label).instances;
      instancesOf("tainted")[0].status = "tainted";
      const [current] = instancesOf("deposed");
      instancesOf("deposed").push({
        ...current,
        deposed: "00000001",
        attributes: { ...current.attributes, id: "old", name: "old" },
      });
      writeFileSync(path, JSON.stringify(state));
      await expect(reviewPlan(JSON.stringify(state))).rejects.toThrow("This is a state");
      await expect(reviewPlan((await workspace.run("show", "-json")).stdout)).rejects.toThrow("This is a state");

      await workspace.write(
        files(
          `${volume("there", '"moved"')}\nmoved {\nfrom = ${address("moved")}\nto = ${address("there")}\n}`,
          `removed {\nfrom = ${address("forgotten")}\nlifecycle {\ndestroy = false\n}\n}`,
          ...[volume("other", '"renamed"'), volume("tainted"), volume("deposed")],
          volume("guarded", undefined, "lifecycle {\nprevent_destroy = true\n}"),
          'resource "terraform_data" "quiet" {}',
          'resource "terraform_data" "script" {\nprovisioner "local-exec" {\ncommand = "echo planted"\n}\n}',
        ),
      );
      const plan = await workspace.plan();
      const review = await reviewOf(plan);
      expect(review.changes.map(({ name, effect }) => `${name} ${effect}`).sort()).toEqual([
        "forgotten live",
        "old data-loss",
        `${address("secret")} data-loss`,
        "renamed create",
        "renamed data-loss",
        "tainted data-loss",
        "terraform_data.script unknown",
      ]);
      expect(reasonsOf(review, "renamed")).toContain("a moved block keeps it");
      expect(reasonsOf(review, "tainted")).toContain("tofu untaint");
      expect(reasonsOf(review, "old")).toContain("left over");
      expect(review.notes).toEqual([
        "Moved to a new address: 1 resource.",
        "Changed with no effect on what runs: 1 resource.",
      ]);
      expect(JSON.stringify(review)).not.toContain("planted");
      await expect(reviewPlan(plan.text)).rejects.toThrow("a plan's text");

      const partial = await reviewOf(
        await workspace.plan(
          ...["quiet"].map((name) => `-target=terraform_data.${name}`),
          `-target=${address("moved")}`,
          `-target=${address("there")}`,
        ),
      );
      expect(partial).toMatchObject({ changes: [], isEmpty: false });

      const log = await workspace.run("plan", "-json", `-replace=${address("guarded")}`, "-out=failed.tfplan");
      expect(log.code).toBe(1);
      await expect(reviewPlan(log.stdout)).rejects.toThrow("the log of `plan -json`");
      const errored = await reviewPlan((await workspace.run("show", "-json", "failed.tfplan")).stdout);
      expect(verdicts(errored)).toMatchObject({ "as a whole": "unknown" });
    });
  });
});
