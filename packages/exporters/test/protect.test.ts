import { analyse, lock, PLATFORMS, type Platform } from "@topoform/model";
import { expect, test } from "vitest";
import { lab } from "../../model/test/support/lab.ts";
import { exportDesign, planDesign } from "../src/internal.ts";

const BOOT = "{ size: 20 GiB, image: os }";
const SHAPES = {
  "a machine": `{ protect: true, disks: [${BOOT}, { id: data, size: 9 GiB }] }`,
  "a boot disk": "{ disks: [{ id: system, size: 20 GiB, image: os, protect: true }] }",
  "a data disk": `{ disks: [${BOOT}, { id: data, size: 9 GiB, protect: true }] }`,
};

async function guards(platform: Platform, node: string): Promise<string[]> {
  const { resources } = await planDesign(analyse(lab(platform, `nodes: { a: ${node} }`)));
  return resources.map(({ address }) => address).filter((address) => address.startsWith("terraform_data.protect_"));
}

// A guard refuses only while it stays in the code, so one must have the same name on the next platform.
test.each(Object.entries(SHAPES))("the guard of %s outlives any change of platform", async (_, node) => {
  const [first, ...others] = await Promise.all(PLATFORMS.map((platform) => guards(platform, node)));
  expect(first!.filter((guard) => others.every((each) => each.includes(guard)))).not.toEqual([]);
});

test("an export that is unpacked over another empties the files that it no longer has", async () => {
  const [before, after] = [SHAPES["a machine"], "{}"].map((node) => lock(lab("libvirt", `nodes: { a: ${node} }`)));
  const over = (await exportDesign(analyse(before!), before!)).files.map(({ path }) => path);
  const { files } = await exportDesign(analyse(after!), after!, { over });
  expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(over));
  expect(files.find(({ path }) => path === "protect.tf")?.content).toMatch(/^#.*\n$/);
});
