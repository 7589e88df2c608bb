import { webPlan } from "../packages/importers/test/samples.ts";
import { editDesign, lock } from "../packages/model/src/index.ts";
import { OVERSIZED } from "../testing/oversized-designs.ts";
import { largeDesign } from "./designs.ts";
import { timedCommand, timedExport, type Usage } from "./processes.ts";
import { report } from "./report.ts";

function compareTime(work: string, { seconds }: Usage, base: Usage, atMost: number): void {
  const detail = `${seconds.toFixed(2)} s against ${base.seconds.toFixed(2)} s`;
  report({ work: `${work}, time`, value: seconds / base.seconds, atMost, detail });
}

function compare(work: string, usage: Usage, base: Usage, atMost: number): void {
  compareTime(work, usage, base, atMost);
  const detail = `${usage.mib.toFixed(0)} MiB against ${base.mib.toFixed(0)} MiB`;
  report({ work: `${work}, memory`, value: usage.mib / base.mib, atMost, detail });
}

function growth(work: string, measure: (machines: number) => Usage): { small: Usage; large: Usage } {
  const [small, large] = [measure(500), measure(5000)];
  compare(`${work}, 5,000 machines against 500`, large, small, 12);
  return { small, large };
}

/** A diff in which every machine changes. */
function timedDiff(design: string): Usage {
  const old = lock(design);
  const { text } = editDesign(old, [{ op: "set", path: ["defaults", "node", "cpus"], value: 4 }]);
  return timedCommand("diff old.yaml new.yaml", { "old.yaml": old, "new.yaml": text });
}

export function scale(): void {
  for (const [shape, groupSize] of Object.entries({ "single nodes": 1, "nodes of 50": 50 })) {
    const design = (machines: number): string => largeDesign(machines, groupSize);
    const tofu = growth(`OpenTofu export of ${shape}`, (machines) => timedExport(design(machines)));
    const pulumi = growth(`Pulumi export of ${shape}`, (machines) => timedExport(design(machines), "pulumi"));
    compareTime(`Pulumi against OpenTofu, 500 machines as ${shape}`, pulumi.small, tofu.small, 3);
    compareTime(`Pulumi against OpenTofu, 5,000 machines as ${shape}`, pulumi.large, tofu.large, 3);
    growth(`Diff of ${shape}`, (machines) => timedDiff(design(machines)));
  }
  growth("Import of a plan", (machines) => timedCommand("import plan.txt", { "plan.txt": webPlan(machines) }));
}

/** A refusal costs no more than an export of 1,000 machines. */
export function refusals(): void {
  const base = timedExport(largeDesign(1000, 1));
  for (const [what, refusal, make] of OVERSIZED) {
    compare(`Refusal of ${what}`, timedExport(make(), "opentofu", refusal), base, 1);
  }
}
