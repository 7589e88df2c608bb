import {
  comparePlans,
  type Export,
  type ExportFile,
  type ExportOptions,
  exportDesign,
  exportWithoutBaseline,
  lossesAmong,
  type Plan,
  unappliedFiles,
} from "@topoform/exporters";
import type { Unapplied } from "../../store/open-document.ts";
import { analyseBaseline, analysed, type Source, standalone } from "./prepared.ts";
import type { Target } from "./targets.ts";

function optionsFor(target: Target): ExportOptions {
  return { to: target === "module" ? "opentofu" : target, module: target === "module" };
}

/** Exports a design, and gives the locked text that went into the export. */
export async function exportProject(
  source: Source,
  target: Target,
  over: string[] = [],
): Promise<Export & { text: string }> {
  const text = standalone(source);
  return { ...(await exportDesign(analysed(source), text, { ...optionsFor(target), over })), text };
}

/** The files that the baseline's export has. Unzipping over them would leave behind those that a new export lacks. */
export async function lastFiles({ baseline }: Source, target: Target): Promise<string[]> {
  if (baseline === null || optionsFor(target).to !== "opentofu") return [];
  const { files } = await exportWithoutBaseline(analyseBaseline(baseline), baseline, optionsFor(target));
  return files.map(({ path }) => path);
}

/** Notes of what an export may cost the earlier designs that may still run, so that `topoform export` reports it too. */
export async function lossNotes(plan: Plan, unapplied: Unapplied[]): Promise<ExportFile[]> {
  const losses = unapplied.map(async ({ text, serial }) => {
    const { plan: last } = await exportWithoutBaseline(analyseBaseline(text), text);
    return last ? lossesAmong(await comparePlans(last, plan), last, plan, serial) : [];
  });
  const notes = unappliedFiles((await Promise.all(losses)).flat());
  // Under names of their own, so that unzipping keeps the notes that the command wrote.
  return notes.map(({ path, content }) => ({ path: `.topoform/${path.replace("/", "/download.")}`, content }));
}
