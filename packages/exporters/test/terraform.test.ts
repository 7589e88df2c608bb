import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lacksTerraform, planExport, ROOT, type TofuPlan, withWorkspace } from "../../../testing/tofu/index.ts";
import { example, exported } from "./libvirt/support.ts";

const EXAMPLES = readdirSync(join(ROOT, "examples")).map((file) => file.replace(".topoform.yaml", ""));

/** A probe's name holds the time of its plan. */
const planned = ({ changes }: TofuPlan) =>
  Object.fromEntries(changes.map(({ address, values }) => [address, /probe/.test(address) ? {} : values]));

test.skipIf(lacksTerraform()).each(EXAMPLES)("Terraform validates %s, and plans what OpenTofu does", async (name) => {
  const { files } = await exported(example(name));
  const terraform = await withWorkspace(files, { tool: "terraform" }, async (workspace) => {
    await workspace.lint();
    return workspace.plan();
  });
  expect(terraform.text).toContain("Terraform will perform");
  expect(planned(terraform)).toEqual(planned(await planExport(files)));
});
