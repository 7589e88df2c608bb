import { exportProblems, type Plan, planDesign } from "@topoform/exporters";
import { type Analysis, analyse, environmentText, lock, type Problem } from "@topoform/model";

// For tasks only: this brings the whole model and the exporters.

/** A design's text, with the text of what is taken to be running. */
export interface Source {
  text: string;
  baseline: string | null;
  environment?: string | undefined;
}

/** Remembers its last answer, since one design is asked about many times between edits. */
export function remembering<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, index) => arg === args[index])) last = { args, result: compute(...args) };
    return last.result;
  };
}

/** A baseline that today's rules fault may still be what is running, so its problems are left out. */
export const analyseBaseline = remembering((text: string): Analysis => ({ ...analyse(text), problems: [] }));

const inherited = (baseline: string | null) =>
  baseline === null ? {} : { inherit: analyseBaseline(baseline).topology };

const analyseAgainst = remembering((text: string, baseline: string | null, environment: string | undefined) =>
  analyse(text, { ...inherited(baseline), environment }),
);

const planAnalysis = remembering((analysis: Analysis) => planDesign(analysis));

/** The errors among some problems. */
export function errorsIn(problems: Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === "error");
}

/** The design as it would be exported: what it leaves unassigned comes from its baseline. */
export function analysed({ text, baseline, environment }: Source): Analysis {
  return analyseAgainst(text, baseline, environment);
}

/** Its text with every assignment written down. */
export function locked({ text, baseline, environment }: Source): string {
  return lock(text, { ...inherited(baseline), environment });
}

/** What an export of it carries, and a baseline holds: an environment as a design of its own. */
export function standalone(source: Source): string {
  return source.environment === undefined ? locked(source) : environmentText(locked(source), source.environment);
}

/** Its plan, or the errors that stand in the way of one. */
export async function planned(source: Source): Promise<{ plan: Plan | null; errors: Problem[] }> {
  const analysis = analysed(source);
  const errors = errorsIn(analysis.problems);
  if (errors.length > 0) return { plan: null, errors };
  try {
    return { plan: await planAnalysis(analysis), errors };
  } catch (error) {
    const lowering = errorsIn(await exportProblems(analysis));
    if (lowering.length === 0) throw error;
    return { plan: null, errors: lowering };
  }
}
