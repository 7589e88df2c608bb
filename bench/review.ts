import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportDesign } from "../packages/exporters/src/index.ts";
import { analyse, editDesign, lock } from "../packages/model/src/index.ts";
import { hasStandIn, onPath, ROOT, type Values, withWorkspace } from "../testing/tofu/index.ts";
import { median } from "./median.ts";
import { COMMAND, timed } from "./processes.ts";
import { report, skip } from "./report.ts";

const MODULE = 'module.node_db["1"]';

/** OpenTofu's own plan for more memory in one machine of a platform's lab. */
async function planOfOne(platform: string): Promise<Values> {
  const first = lock(readFileSync(join(ROOT, `examples/${platform}-lab.topoform.yaml`), "utf8"));
  const { text } = editDesign(first, [{ op: "set", path: ["nodes", "db", "memory"], value: "6 GiB" }]);
  const files = async (design: string) => (await exportDesign(analyse(design), design)).files;
  return withWorkspace(await files(first), { providers: "stand-in" }, async (workspace) => {
    await workspace.apply();
    await workspace.write(await files(text));
    return (await workspace.plan()).json;
  });
}

/** The same plan with that machine 5,000 times, which the tool itself would take hours to make. */
function multiplied(plan: Values): string {
  const copies = (items: Values[], key: string): Values[] => {
    const own = JSON.stringify(items.filter((item) => item[key] === MODULE));
    const copy = (n: number) =>
      own.replaceAll('node_db[\\"1\\"]', `node_db[\\"${n}\\"]`).replaceAll("-db-01", `-db-${n}`);
    return Array.from({ length: 5000 }, (_, n) => JSON.parse(copy(n + 1))).flat();
  };
  plan.resource_changes = copies(plan.resource_changes, "module_address");
  for (const { root_module: root } of [plan.planned_values, plan.prior_state.values]) {
    root.child_modules = copies(root.child_modules, "address");
  }
  return JSON.stringify(plan);
}

/** A review of 5,000 machines that all change, against a Node that only parses the plan. They take turns. */
export async function review(): Promise<void> {
  if (!onPath("tofu") || !hasStandIn()) return skip("Review of a plan", "it needs tofu, and Go for the stand-in");
  for (const platform of ["proxmox", "libvirt"]) {
    const files = { "plan.json": multiplied(await planOfOne(platform)) };
    const seconds = (args: string[], refusal?: string): number => timed(process.execPath, args, files, refusal).seconds;
    const turns = Array.from({ length: 3 }, () => ({
      parsing: seconds(["-e", 'JSON.parse(fs.readFileSync("plan.json", "utf8"))']),
      reviewing: seconds([COMMAND, "review", "plan.json", "--fail-on", "restart"], "5000 changes are restart"),
    }));
    const [parsing, reviewing] = [
      median(turns.map((turn) => turn.parsing)),
      median(turns.map((turn) => turn.reviewing)),
    ];
    const detail = `${reviewing.toFixed(2)} s against ${parsing.toFixed(2)} s, for ${(files["plan.json"].length / 2 ** 20).toFixed(0)} MiB`;
    report({
      work: `Review of 5,000 machines on ${platform}, against parsing`,
      value: reviewing / parsing,
      atMost: 3,
      detail,
    });
  }
}
