import type { MachineDrift } from "@topoform/exporters";
import { planned, type Source } from "../export/prepared.ts";
import { type Comparison, compare, driftFrom, type Evidence } from "./compare.ts";

/** What applying a design does, and how it differs from its state. Null while it has errors. */
export default async function changes(
  source: Source,
  evidence: Evidence,
): Promise<(Omit<Comparison, "unapplied"> & { drift: MachineDrift[] }) | null> {
  const { plan } = await planned(source);
  if (!plan) return null;
  const { changes, unseen, earlier } = await compare(plan, source, evidence);
  return { changes, unseen, earlier, drift: evidence.state ? await driftFrom(evidence.state, plan, source) : [] };
}
