import { comparePlans, type Effect, planJson, planText } from "@topoform/exporters";
import { analyse, type Platform } from "@topoform/model";
import { changesJson, changesText, failOn } from "../changes.ts";
import { Failure, USAGE } from "../failure.ts";
import { readInput } from "../input.ts";
import { planOrStop, stopAtErrors } from "../problems.ts";
import { print, printJson } from "../terminal.ts";

/** `topoform plan`. */
export async function plan(source: string, { json, platform }: { json?: boolean; platform?: Platform }): Promise<void> {
  const input = await readInput(source);
  const analysis = analyse(input.text, { platform });
  stopAtErrors(input, analysis.problems);
  const planned = await planOrStop(input, analysis);
  if (json) printJson(planJson(planned));
  else print(planText(planned));
}

/** `topoform diff`. */
export async function diff(
  oldSource: string,
  newSource: string,
  options: { json?: boolean; failOn?: Effect },
): Promise<void> {
  if (oldSource === "-" && newSource === "-")
    throw new Failure(USAGE, "Only one of the designs can come from standard input");
  const [oldInput, newInput] = [await readInput(oldSource), await readInput(newSource)];
  const before = analyse(oldInput.text);
  const oldPlan = await planOrStop(oldInput, before);
  const after = analyse(newInput.text, { inherit: before.topology });
  stopAtErrors(newInput, after.problems);
  const changes = await comparePlans(oldPlan, await planOrStop(newInput, after));
  if (options.json) printJson(changesJson(changes));
  else print(changesText(changes));
  failOn(changes, options.failOn);
}
