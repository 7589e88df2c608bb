import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { RESTART_MEMBERS } from "@topoform/exporters";
import { type Change, isAtLeast } from "@topoform/exporters/costs";
import { applyInTurns } from "../apply/rolling.ts";
import { type SavedPlan, savePlan } from "../apply/saved-plan.ts";
import { Tool, usualProgram } from "../apply/tool.ts";
import { type Turn, turnsOf } from "../apply/turns.ts";
import { changesText, failOn } from "../changes.ts";
import { Failure, INVALID, USAGE } from "../failure.ts";
import { readIfPresent } from "../files.ts";
import { baselineFiles, readBaseline } from "../folder/baseline.ts";
import { markApplied } from "../folder/unapplied.ts";
import type { Consent } from "../objections.ts";
import { print, printable, tell } from "../terminal.ts";
import { type Exported, exportToFolder, tellOutcome } from "./export.ts";

interface Options extends Consent {
  out: string;
  tool?: string;
  yes?: boolean;
  pause: number;
  frozen?: boolean;
  env?: string;
}

/** Exports over what runs, which only the tool can tell where the state is encrypted or in a backend. */
async function exportOverState(source: string, options: Options, tool: Tool): Promise<Exported> {
  const { out } = options;
  if (readBaseline(out, baselineFiles(out))?.isModule) {
    throw new Failure(INVALID, `${out} holds a child module. Export to it, and apply the root module that calls it`);
  }
  const isProject = existsSync(out) && readdirSync(out).some((name) => name.endsWith(".tf"));
  if (isProject) await tool.read("init", "-input=false");
  const state = isProject && {
    label: `from ${tool.program} state pull`,
    text: await tool.read("state", "pull"),
    certain: true,
  };
  // Members are taken down one at a time here, so an outage is no reason to stop.
  const exported = await exportToFolder(source, {
    ...options,
    to: "opentofu",
    lock: true,
    allowOutage: true,
    state: state || undefined,
  });
  if (exported.warning) tell(exported.warning, "warning");
  tellOutcome(out, exported);
  if (exported.update.writes.length > 0 || !isProject) await tool.read("init", "-input=false");
  return exported;
}

/** Some exports restart no member of a cluster unless an input allows it. */
function restartOptions(out: string): string[] {
  const variables = String(readIfPresent(join(out, "variables.tf")));
  return variables.includes(`variable "${RESTART_MEMBERS}"`) ? [`-var=${RESTART_MEMBERS}=true`] : [];
}

/** The edits that the export keeps from the provider, such as a larger libvirt disk, and so no plan shows. */
function unplanned(previewed: Change[], { changes }: SavedPlan): Change[] {
  const planned = new Map(changes.map(({ name, effect }) => [name, effect]));
  return previewed.filter(({ name, effect }) => {
    const other = planned.get(name);
    return ["new-only", "manual", "refused", "unknown"].includes(effect) && !(other && isAtLeast(other, effect));
  });
}

function tellPlan(plan: SavedPlan, previewed: Change[], turns: Turn[]): void {
  print(`\n${changesText(plan.changes)}${printable(plan.notes.map((note) => `${note}\n`).join(""))}`);
  const others = unplanned(previewed, plan);
  if (others.length > 0) print(`\nThe plan does not show these:\n${changesText(others)}`);
  // The design knows its clusters, and the plan does not. Taking turns answers the warnings of an outage.
  const warnings = previewed.flatMap((change) => (change.outage || others.includes(change) ? [] : change.warnings));
  for (const warning of new Set(warnings)) tell(warning, "warning");
  if (turns.length > 0) print(printable(`\nOne at a time: ${turns.map(({ machine }) => machine.name).join(", ")}.\n`));
}

async function confirm(signal: AbortSignal): Promise<void> {
  // Not as a terminal, so that Ctrl+C stays a signal.
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  process.stderr.write("\nApply these changes? Type yes: ");
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (value?.trim() !== "yes") throw new Failure(INVALID, "Nothing was applied");
}

/** `topoform apply`. All that it knows is in the design, the export and the tool's state, so it can always be run again. */
export async function apply(source: string, options: Options): Promise<void> {
  if (!options.yes && !process.stdin.isTTY) throw new Failure(USAGE, "There is no terminal to ask in. Add --yes");
  const tool = new Tool(options.tool ?? usualProgram(options.out), options.out);
  const folder = mkdtempSync(join(tmpdir(), "topoform-"));
  try {
    const { analysis, changes } = await exportOverState(source, options, tool);
    tell("Planning.");
    const { topology } = analysis;
    const whole = await savePlan(tool, folder, "whole");
    const turns = options.allowOutage ? [] : turnsOf(topology, whole.changes);
    const restarting = turns.length > 0 ? restartOptions(options.out) : [];
    // This one is only shown: it says what the turns will do between them.
    const plan = restarting.length > 0 ? await savePlan(tool, folder, "shown", ...restarting) : whole;
    tellPlan(plan, changes, turns);
    if (!options.allowDataLoss)
      failOn(plan.changes, "refused", "Nothing was applied. If that is meant, add --allow-data-loss");
    if (plan.isEmpty) return markApplied(options.out);
    if (!options.yes) await confirm(tool.signal);
    if (turns.length === 0) await tool.show("apply", plan.file);
    else await applyInTurns({ tool, folder, topology, agreed: plan, turns, pause: options.pause, restarting });
    markApplied(options.out);
  } catch (error) {
    tool.signal.throwIfAborted();
    throw error;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
