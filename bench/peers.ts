import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportDesign } from "../packages/exporters/src/index.ts";
import { analyse, lock } from "../packages/model/src/index.ts";
import { onPath, ROOT, withWorkspace } from "../testing/tofu/index.ts";
import { realSource } from "../testing/tofu/providers.ts";
import { largeDesign, netlabTopology } from "./designs.ts";
import { median } from "./median.ts";
import { timed, timedExport } from "./processes.ts";
import { report, skip } from "./report.ts";

function compare(work: string, ours: number, theirs: number, atLeast: number): void {
  report({ work, value: theirs / ours, atLeast, detail: `${ours.toFixed(2)} s against ${theirs.toFixed(1)} s` });
}

export async function tofu(): Promise<void> {
  const work = "Export of virtual-dc, times faster than its tofu plan";
  if (!onPath("tofu") || !realSource("libvirt")) return skip(work, "it needs OpenTofu and the real libvirt provider");
  const design = readFileSync(join(ROOT, "examples/virtual-dc.topoform.yaml"), "utf8");
  const locked = lock(design);
  const { files } = await exportDesign(analyse(locked), locked);
  // With Go's usual garbage collection, which the test harness otherwise relaxes.
  const theirs = await withWorkspace(files, { providers: "real", env: { GOGC: "100" } }, async (workspace) => {
    const start = performance.now();
    const { code, stderr } = await workspace.run("plan");
    if (code !== 0) throw new Error(stderr);
    return (performance.now() - start) / 1000;
  });
  compare(work, timedExport(design).seconds, theirs, 25);
}

export function netlab(): void {
  const work = "Export of 250 machines, times faster than netlab";
  if (!onPath("netlab")) {
    skip(work, "netlab (pip install networklab) is not on PATH");
    return;
  }
  // In turns, since a machine's speed drifts.
  const rounds = Array.from({ length: 3 }, () => ({
    theirs: timed("netlab", ["create", "-o", "provider"], { "topology.yml": netlabTopology(250) }).seconds,
    ours: timedExport(largeDesign(250, 1)).seconds,
  }));
  compare(work, median(rounds.map(({ ours }) => ours)), median(rounds.map(({ theirs }) => theirs)), 15);
}
