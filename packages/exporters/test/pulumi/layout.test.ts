import { analyse, lock, PLATFORMS, writeDesign } from "@topoform/model";
import { format } from "prettier";
import { expect, test } from "vitest";
import { sampleDesigns } from "../../../../testing/random-design.ts";
import { exportDesign } from "../../src/index.ts";

/** For a longer search: RANDOM_DESIGNS=60 RANDOM_SEED=2. */
const count = Number(process.env.RANDOM_DESIGNS ?? 4);
const seed = Number(process.env.RANDOM_SEED ?? 17);

test.each(PLATFORMS)("on %s, Prettier changes nothing in what is laid out without it", async (platform) => {
  for (const design of sampleDesigns(count, { platform, clusters: true, awkward: true }, seed)) {
    const text = lock(writeDesign(design));
    const { files } = await exportDesign(analyse(text), text, { to: "pulumi" });
    const settings = JSON.parse(files.find(({ path }) => path === "package.json")!.content).prettier;
    for (const filepath of ["index.ts", "README.md"]) {
      const { content } = files.find(({ path }) => path === filepath)!;
      expect(content).toBe(await format(content, { filepath, ...settings }));
    }
  }
});
