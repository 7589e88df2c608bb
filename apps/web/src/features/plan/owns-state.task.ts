import { StateError } from "@topoform/exporters";
import type { KeptState } from "../../store/open-document.ts";
import { planned, type Source } from "../export/prepared.ts";
import { driftFrom } from "./compare.ts";

/** Whether a state holds what exports of a design made. Null while the design has errors. */
export default async function ownsState(source: Source, state: KeptState): Promise<boolean | null> {
  const { plan } = await planned(source);
  if (!plan) return null;
  try {
    await driftFrom(state, plan, source, false);
    return true;
  } catch (error) {
    if (error instanceof StateError) return false;
    throw error;
  }
}
