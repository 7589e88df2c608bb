import { planJson, planText } from "@topoform/exporters";
import { planned, type Source } from "../export/prepared.ts";

/** The whole plan as a file. */
export default async function planFile(source: Source, form: "txt" | "json"): Promise<Blob> {
  const { plan } = await planned(source);
  if (!plan) throw new Error("The design has errors, so it has no plan.");
  return new Blob([form === "txt" ? planText(plan) : `${JSON.stringify(planJson(plan), null, 2)}\n`]);
}
