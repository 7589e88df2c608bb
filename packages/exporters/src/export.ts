import { type Analysis, isAccepted, type Json, type Problem, type Topology } from "@topoform/model";
import { withoutDeadCode } from "./dead-code/index.ts";
import { type ExportFile, hashText } from "./files.ts";
import { lowerDesign } from "./lower.ts";
import { designFile, designLocals } from "./own-code.ts";
import { writeBaselinePlan } from "./plan/baseline.ts";
import { buildPlan } from "./plan/build.ts";
import { evaluateProgram } from "./plan/instances.ts";
import type { Plan } from "./plan/plan.ts";
import { reportOnce } from "./program/problems.ts";
import type { Program } from "./program/program.ts";
import { withoutSentinels } from "./program/sentinels.ts";
import { holdsSecret } from "./program/types.ts";
import { readme, type ToolGuide } from "./readme.ts";
import { storesSecrets } from "./targets/opentofu/encryption.ts";
import { openTofuGuide } from "./targets/opentofu/guide.ts";
import { printOpenTofu, withLifecycle } from "./targets/opentofu/index.ts";
import { requiredRelease } from "./targets/opentofu/takeover.ts";

export interface ExportOptions {
  /** `pulumi` is in TypeScript. */
  to?: "opentofu" | "pulumi" | "pulumi-python";
  /** OpenTofu only: leave out the provider blocks, so that the export works as a child module. */
  module?: boolean;
  /** The files of an export that this one will be unpacked over. Those of its `.tf` files that this one lacks are emptied. */
  over?: readonly string[];
}

export interface Export {
  /** Empty if there are errors. */
  files: ExportFile[];
  /** The design's errors, or else what lowering found. */
  problems: Problem[];
  /** The baseline for `comparePlans`. Unlike the plan of `planDesign`, it has no triggers or guards. */
  plan: Plan | null;
}

/** Thrown where a design with errors has no answer. */
export class ExportError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map((problem) => problem.message).join("\n"));
    this.name = "ExportError";
    this.problems = problems;
  }
}

const EMPTIED = "# An earlier export used this file. You may delete it.\n";

function errorsAmong(problems: Problem[]): Problem[] {
  return problems.filter((problem) => problem.severity === "error");
}

async function lowered(analysis: Analysis): Promise<{ program: Program | null; problems: Problem[] }> {
  const errors = errorsAmong(analysis.problems);
  if (errors.length > 0) return { program: null, problems: errors };
  const { program, problems: found } = await lowerDesign(analysis.topology);
  const problems = found.filter(
    ({ rule, severity, path }) => severity === "error" || !isAccepted(analysis.design, rule, path),
  );
  return { program: errorsAmong(problems).length > 0 ? null : program, problems };
}

/** The problems that only lowering finds, such as an `extra` that the provider lacks. None while the design has errors. */
export async function exportProblems(analysis: Analysis): Promise<Problem[]> {
  return errorsAmong(analysis.problems).length > 0 ? [] : (await lowered(analysis)).problems;
}

/** What the design's export creates. `inputs` stand in for apply-time inputs, which are otherwise unknown. */
export async function planDesign(analysis: Analysis, options: { inputs?: Record<string, Json> } = {}): Promise<Plan> {
  const { program, problems } = await lowered(analysis);
  if (!program) throw new ExportError(errorsAmong(problems));
  const { topology } = analysis;
  return buildPlan(evaluateProgram(withLifecycle(program, topology.machines), options.inputs), topology);
}

interface Printed {
  files: ExportFile[];
  guide: ToolGuide;
  /** Lays out the README as the tool's own formatter would. */
  tidy?: (markdown: string) => string;
}

async function asPulumi(program: Program, topology: Topology): Promise<Printed> {
  // It brings Prettier with it.
  const { printPulumi, pulumiGuide, alignTables } = await import("./targets/pulumi/index.ts");
  const lean = withoutDeadCode(program);
  const files = [...(await printPulumi(lean, evaluateProgram(lean))), designFile(topology)];
  return { files, guide: pulumiGuide(program), tidy: alignTables };
}

async function asPython(program: Program, topology: Topology): Promise<Printed> {
  const { printPython, pulumiGuide } = await import("./targets/pulumi/python/index.ts");
  const lean = withoutDeadCode(program);
  const files = [...printPython(lean, evaluateProgram(lean)), designFile(topology)];
  return { files, guide: pulumiGuide(program, "python") };
}

function asOpenTofu(program: Program, topology: Topology, module: boolean): Printed {
  const hasRequiredInputs = program.root.variables.some(
    (each) => each.default === undefined && !holdsSecret(each.type),
  );
  const offered = designLocals(program, topology);
  const lean = withoutDeadCode(
    program,
    offered.map(({ value }) => value),
  );
  return {
    files: printOpenTofu(withLifecycle(lean, topology.machines), { module, offered }),
    guide: openTofuGuide({
      module,
      hasRequiredInputs,
      isEncrypted: storesSecrets(program.root),
      release: requiredRelease(program),
    }),
  };
}

/** As `exportDesign`, without the `.topoform/` folder. */
export async function exportWithoutBaseline(
  analysis: Analysis,
  text: string,
  options: ExportOptions = {},
): Promise<Export> {
  const { to = "opentofu", module = false } = options;
  const { program, problems } = await lowered(analysis);
  if (!program) return { files: [], problems, plan: null };
  const adopter = module ? analysis.topology.machines.find(({ adopted }) => adopted) : undefined;
  if (adopter) {
    const message = "A child module cannot import, so it cannot adopt machines. Export a root module.";
    reportOnce(problems, { rule: "adoption-invalid", path: ["nodes", adopter.node, "adopted"], message });
    return { files: [], problems, plan: null };
  }
  const bare = withoutSentinels(program);
  const instances = evaluateProgram(bare);
  const printed =
    to === "opentofu"
      ? asOpenTofu(program, analysis.topology, module)
      : await (to === "pulumi" ? asPulumi : asPython)(bare, analysis.topology);
  const flags = to === "opentofu" ? (module ? " --module" : "") : ` --to ${to}`;
  const imported = analysis.source["x-imported"] === true;
  const guide = readme(program, analysis.topology, printed.guide, { imported, flags });
  const files = [
    ...printed.files,
    { path: "README.md", content: printed.tidy?.(guide) ?? guide },
    { path: "topoform.yaml", content: text },
  ];
  const stale = options.over?.filter((path) => path.endsWith(".tf") && !files.some((file) => file.path === path));
  files.push(...(stale ?? []).map((path) => ({ path, content: EMPTIED })));
  return { files, problems, plan: buildPlan(instances, analysis.topology) };
}

/** Every file of a design's export. `text` is the design's locked text, which the export carries. */
export async function exportDesign(analysis: Analysis, text: string, options: ExportOptions = {}): Promise<Export> {
  const { to = "opentofu" } = options;
  const { files, problems, plan } = await exportWithoutBaseline(analysis, text, options);
  if (!plan) return { files, problems, plan };
  const hashes = Object.fromEntries(files.map((file) => [file.path, hashText(file.content)]));
  const baseline = [
    { path: ".topoform/design.yaml", content: text },
    { path: ".topoform/plan.json", content: writeBaselinePlan(plan) },
    { path: ".topoform/files.json", content: `${JSON.stringify({ version: 1, to, files: hashes }, null, 2)}\n` },
  ];
  return { files: [...files, ...baseline], problems, plan };
}
