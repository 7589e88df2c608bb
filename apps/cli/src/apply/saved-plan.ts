import { join } from "node:path";
import { type Review, reviewPlan } from "@topoform/review";
import type { Tool } from "./tool.ts";

export type PlannedChange = Review["changes"][number];

/** A plan in a file, and what applying it does. */
export interface SavedPlan extends Review {
  file: string;
  /** It gives resources new addresses. */
  hasMoves: boolean;
}

/** Plans into `folder`, which must be private: a saved plan holds every secret. */
export async function savePlan(tool: Tool, folder: string, name: string, ...options: string[]): Promise<SavedPlan> {
  const file = join(folder, `${name}.tfplan`);
  await tool.read("plan", "-input=false", `-out=${file}`, ...options);
  const json = await tool.read("show", "-json", file);
  return { ...(await reviewPlan(json)), file, hasMoves: json.includes('"previous_address":') };
}
