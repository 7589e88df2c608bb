import { exportDesign } from "@topoform/exporters";
import { analysed, locked, type Source } from "./prepared.ts";
import type { Target } from "./targets.ts";

/** Exports a design, and gives the locked text that went into the export. */
export async function exportProject(
  source: Source,
  target: Target,
): Promise<Awaited<ReturnType<typeof exportDesign>> & { text: string }> {
  const text = locked(source);
  const options = { to: target === "pulumi" ? target : "opentofu", module: target === "module" } as const;
  // A spread would read the plan, which the view of the files has no use for.
  return Object.assign(await exportDesign(analysed(source), text, options), { text });
}
