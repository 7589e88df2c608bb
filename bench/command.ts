// The command's speed targets, after `npm run build`. Usage: tsx bench/command.ts [tofu] [netlab] [scale]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportDesign } from "../packages/exporters/src/index.ts";
import { analyse, lock } from "../packages/model/src/internal.ts";
import { onPath, ROOT, withWorkspace } from "../testing/tofu/index.ts";
import { realSource } from "../testing/tofu/providers.ts";
import { largeDesign, netlabTopology } from "./command/designs.ts";
import { timed, timedExport } from "./command/processes.ts";
import { median } from "./median.ts";
import { report, runMeasures, skip } from "./report.ts";

function compare(work: string, ours: number, theirs: number): void {
  report({ work, value: theirs / ours, atLeast: 50, detail: `${ours.toFixed(3)} s against ${theirs.toFixed(1)} s` });
}

async function tofu(): Promise<void> {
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
  compare(work, timedExport(design).seconds, theirs);
}

function netlab(): void {
  const work = "Check and export of 250 machines, times faster than netlab";
  if (!onPath("netlab")) {
    skip(work, "netlab (pip install networklab) is not on PATH");
    return;
  }
  // In turns, since a machine's speed drifts by more in half a minute than this target has to spare.
  const rounds = Array.from({ length: 5 }, () => ({
    theirs: timed(["netlab", "create", "-o", "provider"], { "topology.yml": netlabTopology(250) }).seconds,
    ours: timedExport(largeDesign(250, 1)).seconds,
  }));
  compare(work, median(rounds.map(({ ours }) => ours)), median(rounds.map(({ theirs }) => theirs)));
}

function scale(): void {
  for (const [kind, groupSize] of [
    ["single nodes", 1],
    ["groups of 50", 50],
  ] as const) {
    const measure = (machines: number) => timedExport(largeDesign(machines, groupSize), { runs: 3, memory: true });
    const [small, large] = [measure(500), measure(5000)];
    const times = `${large.seconds.toFixed(2)} s against ${small.seconds.toFixed(2)} s`;
    const memories = `${large.mib.toFixed(0)} MiB against ${small.mib.toFixed(0)} MiB`;
    report({
      work: `Time for 5,000 against 500, as ${kind}`,
      value: large.seconds / small.seconds,
      atMost: 12,
      detail: times,
    });
    report({
      work: `Memory for 5,000 against 500, as ${kind}`,
      value: large.mib / small.mib,
      atMost: 12,
      detail: memories,
    });
    report({ work: `MiB for 5,000, as ${kind}`, value: large.mib, atMost: 1024, detail: "peak resident" });
  }
}

await runMeasures({ tofu, netlab, scale });
