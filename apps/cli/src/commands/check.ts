import { exportProblems } from "@topoform/exporters";
import {
  type AnalyseOptions,
  type Analysis,
  analyse,
  applyEdits,
  EditError,
  editsInFile,
  type Fix,
  hasErrors,
  lock,
  type Platform,
  type Problem,
} from "@topoform/model";
import { changedFiles } from "../beside.ts";
import { Failure, INVALID, USAGE } from "../failure.ts";
import { writeFiles } from "../files.ts";
import { type Input, readInput, writeBack } from "../input.ts";
import { located } from "../problems.ts";
import { print, printJson, summary, tell, tellProblems } from "../terminal.ts";

export interface CheckOptions {
  json?: boolean;
  fix?: boolean;
  strict?: boolean;
  platform?: Platform;
  env?: string;
}

/** Fixes of these rules each touch their own key or value, so any number of them can be made at once. */
const INDEPENDENT = new Set(["syntax", "unknown-key", "value-invalid", "unit-missing", "reference-missing"]);

function attempt(text: string, fixes: Fix[], environment: string | undefined): string {
  try {
    return applyEdits(
      text,
      editsInFile(
        text,
        environment,
        fixes.flatMap((fix) => fix.edits),
      ),
    );
  } catch (error) {
    if (error instanceof EditError) return text;
    throw error;
  }
}

/** Makes the safe fixes. One fix may cure or uncover other problems, so the design is checked again after each. */
function withSafeFixes({ label, text: original }: Input, options: AnalyseOptions): string {
  const tried = new Set<string>();
  let text = original;
  let together = true;
  for (;;) {
    const open = analyse(text, options).problems.flatMap((problem) => {
      const fix = problem.fixes.find(({ safe }) => safe);
      const id = JSON.stringify([
        problem.rule,
        problem.path,
        fix?.title,
        fix?.edits[0]?.op === "splice" ? problem.line : 0,
      ]);
      return fix && !tried.has(id) ? [{ problem, fix, id }] : [];
    });
    if (open.length === 0) return text;
    const independent = together ? open.filter(({ problem }) => INDEPENDENT.has(problem.rule)) : [];
    const batch = independent.length > 0 ? independent : open.slice(0, 1);
    const fixed = attempt(
      text,
      batch.map(({ fix }) => fix),
      options.environment,
    );
    if (fixed === text && batch.length > 1) {
      together = false;
      continue;
    }
    for (const { problem, fix, id } of batch) {
      tried.add(id);
      if (fixed !== text) tell(`${label}:${problem.line}: fixed ${problem.rule}: ${fix.title}`);
    }
    text = fixed;
  }
}

function fixInPlace(input: Input, options: AnalyseOptions): Input {
  if (!input.file) throw new Failure(USAGE, "--fix writes to the design's file, so it needs one");
  let text = withSafeFixes(input, options);
  if (text !== input.text && !options.platform) {
    const { design, problems } = analyse(text, options);
    if (design.assigned && !hasErrors(problems)) text = lock(text, options);
  }
  writeFiles(writeBack(input, text));
  return { ...input, text };
}

function printProblems(problems: Problem[]): void {
  printJson({
    problems: problems.map(({ rule, severity, message, path, line, column, fixes }) => ({
      rule,
      severity,
      message,
      path,
      line,
      column,
      fixes: fixes.map(({ title, safe }) => ({ title, safe })),
    })),
  });
}

async function problemsOf({ text }: Input, analysis: Analysis): Promise<Problem[]> {
  return [...analysis.problems, ...located(text, await exportProblems(analysis), analysis.environment)];
}

/** Adds each environment's problems, but for those that the design itself has at the same place. */
async function withEnvironments(input: Input, { environments = [] }: Analysis, own: Problem[]): Promise<Problem[]> {
  const all = own.filter(({ rule }) => rule !== "environment-unread");
  const known = new Set(own.map(({ rule, line }) => `${rule} ${line}`));
  for (const environment of environments) {
    const found = await problemsOf(input, analyse(input.text, { environment }));
    const fresh = found.filter(({ rule, line }) => rule !== "environment-unread" && !known.has(`${rule} ${line}`));
    all.push(...fresh.map((problem) => ({ ...problem, message: `In ${environment}: ${problem.message}` })));
  }
  return all;
}

/** `topoform check`. */
export async function check(source: string, { json, fix, strict, platform, env }: CheckOptions): Promise<number> {
  let input = await readInput(source).catch((error: unknown) => {
    // A script that asked for JSON gets it for a cut link too.
    if (json && error instanceof Failure && error.status === INVALID) {
      printProblems([
        { rule: "syntax", severity: "error", message: error.message, path: [], line: null, column: null, fixes: [] },
      ]);
    }
    throw error;
  });
  if (fix) input = fixInPlace(input, { platform, environment: env });
  const analysis = analyse(input.text, { platform, environment: env });
  const own = [...(await problemsOf(input, analysis)), ...located(input.text, changedFiles(input))];
  const problems = env === undefined ? await withEnvironments(input, analysis, own) : own;
  if (json) printProblems(problems);
  else {
    tellProblems(input, problems);
    print(`${input.label}: ${summary(problems)}\n`);
  }
  return problems.some(({ severity }) => severity === "error" || (strict && severity === "warning")) ? INVALID : 0;
}
