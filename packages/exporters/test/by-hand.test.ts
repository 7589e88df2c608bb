import { afterAll, describe, expect, test } from "vitest";
import { lacksStandIn, lacksTofu, planExport, type SourceFile } from "../../../testing/tofu/index.ts";
import { byHand, linesOf, WRITTEN_BY_HAND } from "./by-hand.ts";
import { example, exported } from "./libvirt/support.ts";
import { Projects } from "./pulumi/compile.ts";

/** The target is 1.3, which bench/reading.ts reports as missed. These only keep exports from growing. */
const MOST_TIMES_THE_LINES = {
  "proxmox-lab": { tf: 3.4, ts: 4.8 },
  "libvirt-lab": { tf: 3.2, ts: 3.6 },
  "openstack-web": { tf: 3.8, ts: 7.1 },
};

const projects = new Projects();
afterAll(() => projects.remove());

describe.each(WRITTEN_BY_HAND)("%s by hand", (name) => {
  test.skipIf(lacksTofu() || lacksStandIn())("plans as many resources of each type as the export", async () => {
    const types = async (files: SourceFile[]) =>
      (await planExport(files, { providers: "stand-in" })).resources.map(({ type }) => type).sort();
    expect(await types([byHand(name, "main.tf")])).toEqual(await types((await exported(example(name))).files));
  });

  test("compiles against the export's SDKs", async () => {
    const { files } = await exported(example(name), { to: "pulumi" });
    const settings = files.filter(({ path }) => path === "tsconfig.json");
    expect(() => projects.compile([...settings, byHand(name, "index.ts")])).not.toThrow();
  });

  test.each([
    ["tf", "opentofu", "main.tf"],
    ["ts", "pulumi", "index.ts"],
  ] as const)("bounds the length of the export's .%s files", async (kind, to, path) => {
    const { files } = await exported(example(name), { to });
    const ratio = linesOf(files, `.${kind}`) / linesOf([byHand(name, path)], `.${kind}`);
    expect(ratio).toBeLessThanOrEqual(MOST_TIMES_THE_LINES[name][kind]);
  });
});
