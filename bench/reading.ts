import { readFileSync } from "node:fs";
import { exportDesign } from "../packages/exporters/src/index.ts";
import { byHand, linesOf, WRITTEN_BY_HAND } from "../packages/exporters/test/by-hand.ts";
import { analyse, lock } from "../packages/model/src/index.ts";
import { onPath, type SourceFile, type Workspace, withWorkspace } from "../testing/tofu/index.ts";
import { hasStandIn } from "../testing/tofu/providers.ts";
import { median } from "./median.ts";
import { report, skip } from "./report.ts";

async function timedPlan(workspace: Workspace): Promise<number> {
  const start = performance.now();
  const { code, stderr } = await workspace.run("plan");
  if (code !== 0) throw new Error(stderr);
  return (performance.now() - start) / 1000;
}

/** The two take turns, so that a busy moment slows both. */
function comparePlans(name: string, ours: SourceFile[], theirs: SourceFile[]): Promise<void> {
  const options = { env: { GOGC: "100" } };
  return withWorkspace(ours, options, (exported) =>
    withWorkspace(theirs, options, async (written) => {
      const [a, b]: [number[], number[]] = [[], []];
      while (a.length < 3) {
        a.push(await timedPlan(exported));
        b.push(await timedPlan(written));
      }
      const detail = `${median(a).toFixed(2)} s against ${median(b).toFixed(2)} s, ${[...exported.providers.values()]} provider`;
      report({ work: `Plan of ${name}, against by hand`, value: median(a) / median(b), atMost: 1.2, detail });
    }),
  );
}

/** Exports against the same examples written by hand: their lines, and the time of a first plan. */
export async function reading(): Promise<void> {
  for (const name of WRITTEN_BY_HAND) {
    const text = lock(readFileSync(new URL(`../examples/${name}.topoform.yaml`, import.meta.url), "utf8"));
    for (const [to, path, ending] of [
      ["pulumi", "index.ts", ".ts"],
      ["opentofu", "main.tf", ".tf"],
    ] as const) {
      const { files } = await exportDesign(analyse(text), text, { to });
      const [ours, theirs] = [linesOf(files, ending), linesOf([byHand(name, path)], ending)];
      const work = `Lines of ${name} for ${to}, against by hand`;
      report({ work, value: ours / theirs, atMost: 1.3, detail: `${ours} against ${theirs}` });
      if (to !== "opentofu") continue;
      if (onPath("tofu") && hasStandIn()) await comparePlans(name, files, [byHand(name, path)]);
      else skip(`Plan of ${name}`, "it needs OpenTofu, and Go for the stand-in provider");
    }
  }
}
