import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportDesign } from "../packages/exporters/src/index.ts";
import { analyse, editDesign, lock } from "../packages/model/src/index.ts";
import { onPath, ROOT, type Values, withWorkspace } from "../testing/tofu/index.ts";
import { median } from "./median.ts";
import { COMMAND, timed } from "./processes.ts";
import { report, skip } from "./report.ts";

/** By platform, a node of its lab that has one machine with two disks. */
const NODES = { proxmox: "files", libvirt: "db" };

/** OpenTofu's own plan for more memory in one machine of a platform's lab. */
async function planOfOne(platform: string, node: string): Promise<Values> {
  const first = lock(readFileSync(join(ROOT, `examples/${platform}-lab.topoform.yaml`), "utf8"));
  const { text } = editDesign(first, [{ op: "set", path: ["nodes", node, "memory"], value: "6 GiB" }]);
  const files = async (design: string) => (await exportDesign(analyse(design), design)).files;
  return withWorkspace(await files(first), { providers: "stand-in" }, async (workspace) => {
    await workspace.apply();
    await workspace.write(await files(text));
    return (await workspace.plan()).json;
  });
}

/** The same plan with that machine 5,000 times, which the tool itself would take hours to make. */
function multiplied(plan: Values, node: string): string {
  const copies = (items: Values[], key: string): Values[] => {
    const own = JSON.stringify(items.filter((item) => item[key] === `module.node_${node}["1"]`));
    const copy = (n: number) => own.replaceAll('[\\"1\\"]', `[\\"${n}\\"]`).replaceAll(`-${node}-01`, `-${node}-${n}`);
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
  if (!onPath("tofu") || !onPath("go")) return skip("Review of a plan", "it needs tofu, and Go for the stand-in");
  for (const [platform, node] of Object.entries(NODES)) {
    const files = { "plan.json": multiplied(await planOfOne(platform, node), node) };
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
