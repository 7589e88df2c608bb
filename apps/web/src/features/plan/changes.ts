import type { Change, MachineDrift } from "@topoform/exporters";
import { groupBy } from "@topoform/model";
import { create } from "zustand";
import { useStore } from "../../store/store.ts";
import { LatestQuestion } from "../../worker/latest-question.ts";
import { runTask } from "../../worker/run-task.ts";
import type { Source } from "../export/prepared.ts";
import { withBaseline } from "../export/source.ts";
import type { Comparison, Evidence } from "./compare.ts";
import { worstFirst } from "./effects.ts";

/** Edits come in bursts, and comparing takes two plans. */
const DELAY = 150;

interface Changes extends Omit<Comparison, "unapplied"> {
  /** All three kinds, worst first, by the id of their card or rail. */
  byItem: Map<string, Change[]>;
  /** By machine id. Empty without a state. */
  drift: Map<string, MachineDrift>;
  driftByNode: Map<string, MachineDrift[]>;
  pending: boolean;
  /** Why there is no answer. */
  obstacle: string | null;
}

const NONE: Changes = {
  changes: [],
  unseen: [],
  earlier: [],
  byItem: new Map(),
  drift: new Map(),
  driftByNode: new Map(),
  pending: false,
  obstacle: null,
};

/** What applying the open design would do to what runs. */
export const useChanges = create<Changes>(() => NONE);

function itemOf({ kind, key, node }: Change): string {
  return kind === "network" || kind === "balancer" ? `${kind}s/${key}` : node === null ? "" : `nodes/${node}`;
}

async function compare(source: Source, evidence: Evidence): Promise<Changes> {
  try {
    const answer = await runTask<typeof import("./changes.task.ts")>("changes", source, evidence);
    if (!answer) return { ...NONE, obstacle: "Changes show once the design has no errors." };
    const { changes, unseen, earlier, drift } = answer;
    return {
      ...NONE,
      changes: worstFirst(changes),
      unseen,
      earlier,
      byItem: groupBy(worstFirst([...changes, ...unseen, ...earlier]), itemOf),
      drift: new Map(drift.map((machine) => [machine.key, machine])),
      driftByNode: groupBy(drift, ({ node }) => node),
    };
  } catch (error) {
    return { ...NONE, obstacle: error instanceof Error ? error.message : String(error) };
  }
}

/** Keeps `useChanges` current, one comparison at a time. */
export function watchChanges(): void {
  const latest = new LatestQuestion();

  function follow(): void {
    const { analysis, analysedText, document, notes } = useStore.getState();
    const { baseline, state, unapplied } = notes;
    const against = [document, baseline?.text, state, unapplied];
    const sameBaseline = against.every((input, at) => input === latest.inputs[at]);
    // The topology keeps its identity through a drag, which therefore compares nothing.
    if (!latest.turnTo([...against, analysis?.topology, analysis?.problems])) return;
    const isSame = !state && !unapplied?.length && (!baseline || baseline.text === analysedText);
    if (isSame || !analysis) {
      useChanges.setState(NONE);
      return;
    }
    useChanges.setState({ ...(sameBaseline ? {} : NONE), pending: true });
    const source = withBaseline(analysedText);
    latest.ask(DELAY, () => compare(source, { state, unapplied }), useChanges.setState);
  }

  follow();
  useStore.subscribe(follow);
}
