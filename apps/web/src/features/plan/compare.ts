import {
  type Change,
  comparePlans,
  compareWithState,
  driftOf,
  isHazard,
  type MachineDrift,
  type Plan,
  planDesign,
  type State,
  type StateContext,
} from "@topoform/exporters";
import type { KeptState, Notes, Unapplied } from "../../store/open-document.ts";
import { analyseBaseline, analysed, remembering, type Source } from "../export/prepared.ts";

// For tasks only, like prepared.ts.

/** What is known of the running machines, besides the baseline's text. */
export type Evidence = Pick<Notes, "state" | "unapplied">;

/** What applying a design does. A hazard is in the first of these lists whose source shows it. */
export interface Comparison {
  /** Against the state, or without one the baseline. */
  changes: Change[];
  /** Hazards to what the baseline has and the state lacks. They are real if the state is out of date. */
  unseen: Change[];
  /** Hazards that earlier exports held. They are real unless those were applied. */
  earlier: Change[];
  /** What to remember once the design has been exported. */
  unapplied: Unapplied[];
}

const UNREADABLE: Change = {
  kind: "plan",
  key: "baseline",
  name: "Any machine",
  node: null,
  effect: "unknown",
  reasons: ["the baseline has too many errors to compare with"],
  lostDisks: [],
  warnings: [],
  outage: false,
};

/** By text. Null for one that is too broken to have a plan. */
const plans = new Map<string, Promise<Plan | null>>();

function planOf(text: string): Promise<Plan | null> {
  const plan = plans.get(text) ?? planDesign(analyseBaseline(text)).catch(() => null);
  plans.set(text, plan);
  return plan;
}

const parsed = remembering((text: string): State => JSON.parse(text));

/** The user gave the state for this design, so it stays this design's whatever is renamed or removed. */
async function contextOf({ baseline }: Source): Promise<StateContext> {
  return { exported: baseline === null ? null : await planOf(baseline), certain: true };
}

async function changesSince(text: string, plan: Plan): Promise<Change[]> {
  const before = await planOf(text);
  return before ? comparePlans(before, plan) : [UNREADABLE];
}

/** The hazards among some changes that others do not tell. */
function beyond(told: Change[], changes: Change[]): Change[] {
  const idOf = ({ kind, key, effect }: Change): string => `${kind} ${key} ${effect}`;
  const [ids, disks] = [new Set(told.map(idOf)), new Set(told.flatMap(({ lostDisks }) => lostDisks))];
  return changes.filter(isHazard).flatMap((change) => {
    const lostDisks = change.lostDisks.filter((disk) => !disks.has(disk));
    const isTold = change.lostDisks.length > 0 ? lostDisks.length === 0 : ids.has(idOf(change));
    return isTold ? [] : { ...change, lostDisks };
  });
}

/** Compares a design's plan with everything that may be running. */
export async function compare(plan: Plan, source: Source, { state, unapplied = [] }: Evidence): Promise<Comparison> {
  const { baseline } = source;
  for (const text of plans.keys()) {
    if (text !== baseline && !unapplied.some((each) => each.text === text)) plans.delete(text);
  }
  const sinceBaseline = baseline === null || state?.isCurrent ? [] : await changesSince(baseline, plan);
  const changes = state ? await compareWithState(parsed(state.text), plan, await contextOf(source)) : sinceBaseline;
  const result: Comparison = { changes, unseen: beyond(changes, sinceBaseline), earlier: [], unapplied: [] };

  for (const former of unapplied) {
    const hazards = (await changesSince(former.text, plan)).filter(isHazard);
    const isSettled = state?.isCurrent || (former.serial !== null && (state?.serial ?? 0) > former.serial);
    const untold = beyond([...changes, ...result.unseen, ...result.earlier], hazards);
    if (!isSettled) result.earlier.push(...untold);
    if (hazards.length > (isSettled ? untold.length : 0)) result.unapplied.push(former);
  }
  const isAtRisk = (state?.isCurrent ? changes : sinceBaseline).some(isHazard);
  if (baseline !== null && isAtRisk && !result.unapplied.some(({ text }) => text === baseline)) {
    result.unapplied.push({ text: baseline, serial: result.unseen.length === 0 ? (state?.serial ?? null) : null });
  }
  return result;
}

/** How each machine differs from a state. Unless `certain`, it throws a `StateError` for another design's. */
export async function driftFrom(state: KeptState, plan: Plan, source: Source, certain = true): Promise<MachineDrift[]> {
  return driftOf(parsed(state.text), analysed(source), plan, { ...(await contextOf(source)), certain });
}
