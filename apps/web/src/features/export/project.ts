import { type ExportOptions, exportDesign } from "@topoform/exporters";
import { analyseBaseline, analysed, locked, type Source } from "./prepared.ts";
import type { Target } from "./targets.ts";

function optionsFor(target: Target): ExportOptions {
  return { to: target === "pulumi" ? target : "opentofu", module: target === "module" };
}

/** Exports a design, and gives the locked text that went into the export. */
export async function exportProject(
  source: Source,
  target: Target,
  over: string[] = [],
): Promise<Awaited<ReturnType<typeof exportDesign>> & { text: string }> {
  const text = locked(source);
  // A spread would read the plan, which the view of the files has no use for.
  return Object.assign(await exportDesign(analysed(source), text, { ...optionsFor(target), over }), { text });
}

/** The files that the baseline's export has. Unzipping over them would leave behind those that a new export lacks. */
export async function lastFiles({ baseline }: Source, target: Target): Promise<string[]> {
  if (baseline === null || target === "pulumi") return [];
  const { files } = await exportDesign(analyseBaseline(baseline), baseline, optionsFor(target));
  return files.map(({ path }) => path);
}
