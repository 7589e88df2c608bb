import type { Change } from "@topoform/exporters";
import { changesTo, planned } from "../export/prepared.ts";

/** What applying a design over its baseline does, or which of the two has errors in the way. */
export default async function changes(text: string, baseline: string): Promise<Change[] | "design" | "baseline"> {
  const { plan } = await planned({ text, baseline });
  return plan ? ((await changesTo(plan, baseline)) ?? "baseline") : "design";
}
