import { dirname } from "node:path";
import {
  type Change,
  comparePlans,
  compareWithState,
  driftOf,
  type Effect,
  looksLikeState,
  MAX_STATE_BYTES,
  type MachineDrift,
  planJson,
  planText,
  readState,
} from "@topoform/exporters";
import { analyse, ENVIRONMENT_MARK, type Platform, readDesign } from "@topoform/model";
import { changesJson, changesText, failOn } from "../changes.ts";
import { driftJson, driftText } from "../drift.ts";
import { Failure, INVALID, USAGE } from "../failure.ts";
import { baselineFiles, earlierValues, readBaseline } from "../folder/baseline.ts";
import { STATE_ALONE, stateContext } from "../folder/compare.ts";
import { stateFailure } from "../folder/state.ts";
import { type Input, readInput } from "../input.ts";
import { planOrStop, stopAtErrors } from "../problems.ts";
import { print, printJson, tell } from "../terminal.ts";

/** `topoform plan`. */
export async function plan(
  source: string,
  { json, platform, env }: { json?: boolean; platform?: Platform; env?: string },
): Promise<void> {
  const input = await readInput(source);
  const analysis = analyse(input.text, { platform, environment: env });
  stopAtErrors(input, analysis.problems);
  const planned = await planOrStop(input, analysis);
  if (json) printJson(planJson(planned));
  else print(planText(planned));
}

interface Differences {
  changes: Change[];
  /** Only a state gives it. */
  drift?: MachineDrift[];
}

async function sinceDesign(old: Input, input: Input, environment?: string): Promise<Differences> {
  // An environment's export holds it as a design of its own.
  const isAlone = readDesign(old.text).source[ENVIRONMENT_MARK] === environment;
  const before = analyse(old.text, isAlone ? {} : { environment });
  const oldPlan = await planOrStop(old, before);
  const after = analyse(input.text, { inherit: before.topology, environment });
  stopAtErrors(input, after.problems);
  return { changes: await comparePlans(oldPlan, await planOrStop(input, after)) };
}

/** An export in the design's folder, or else in the state's, supplies what a state does not tell. */
async function sinceState({ label, text, file }: Input, input: Input, environment?: string): Promise<Differences> {
  const source = { label: file ? `in ${label}` : `from ${label}`, text };
  try {
    const state = readState(text);
    const folders = new Set([input.file, file].flatMap((each) => (each ? dirname(each.path) : [])));
    const exports = Array.from(folders, (out) => ({ out, baseline: readBaseline(out, baselineFiles(out)), paths: [] }));
    const asWritten = analyse(input.text, { environment });
    const folder = exports.find(({ baseline }) => baseline?.plans[0]?.name === asWritten.topology.name);
    const inherit = folder?.baseline ? earlierValues(folder.out, folder.baseline, input.text).topology : undefined;
    const analysis = inherit ? analyse(input.text, { inherit, environment }) : asWritten;
    stopAtErrors(input, analysis.problems);
    const planned = await planOrStop(input, analysis);
    const context = folder ? stateContext(folder) : {};
    const changes = await compareWithState(state, planned, context);
    const rest = folder ? `, and with the export in ${folder.out} for what a state does not tell` : "";
    tell(`Compared with the state ${source.label}${rest}.`);
    if (!folder) tell(STATE_ALONE, "warning");
    return { changes, drift: driftOf(state, analysis, planned, context) };
  } catch (error) {
    throw stateFailure(source, error);
  }
}

/** `topoform diff`. */
export async function diff(
  oldSource: string,
  newSource: string,
  options: { json?: boolean; failOn?: Effect; env?: string },
): Promise<void> {
  if (oldSource === "-" && newSource === "-")
    throw new Failure(USAGE, "Only one of the designs can come from standard input");
  const [old, input] = [await readInput(oldSource, MAX_STATE_BYTES), await readInput(newSource)];
  if (looksLikeState(input.text))
    throw new Failure(USAGE, `${input.label} is not a design. A state comes first: diff STATE DESIGN`);
  if (old.text.trim() === "") {
    throw new Failure(
      INVALID,
      `Nothing came from ${old.label}. Give a design, or what \`tofu state pull\` prints once there has been an apply`,
    );
  }
  const isState = looksLikeState(old.text) || /\.tfstate\b/.test(old.label);
  const { changes, drift } = await (isState ? sinceState : sinceDesign)(old, input, options.env);
  if (options.json) printJson({ ...changesJson(changes), ...(drift && driftJson(drift)) });
  else print(driftText(drift ?? []) + changesText(changes));
  failOn(changes, options.failOn);
}
