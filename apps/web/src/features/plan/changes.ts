import type { Change } from "@topoform/exporters";
import { groupBy } from "@topoform/model";
import { create } from "zustand";
import { useStore } from "../../store/store.ts";
import { LatestQuestion } from "../../worker/latest-question.ts";
import { runTask } from "../../worker/run-task.ts";
import { WORST_FIRST } from "./effects.ts";

/** Edits come in bursts, and comparing takes two plans. */
const DELAY = 150;

interface Changes {
  /** Worst first. */
  list: Change[];
  byNode: Map<string, Change[]>;
  pending: boolean;
  /** Why there is no answer. */
  obstacle: string | null;
}

const NONE: Changes = { list: [], byNode: new Map(), pending: false, obstacle: null };

const OBSTACLES = {
  design: "Changes show once the design has no errors.",
  baseline: "The baseline has too many errors to compare with.",
};

/** What the open design's edits would do to its baseline. */
export const useChanges = create<Changes>(() => NONE);

async function compare(text: string, baseline: string): Promise<Changes> {
  try {
    const answer = await runTask<typeof import("./changes.task.ts")>("changes", text, baseline);
    if (typeof answer === "string") return { ...NONE, obstacle: OBSTACLES[answer] };
    const list = answer.sort((a, b) => WORST_FIRST.indexOf(a.effect) - WORST_FIRST.indexOf(b.effect));
    return { ...NONE, list, byNode: groupBy(list, ({ node }) => node) };
  } catch (error) {
    return { ...NONE, obstacle: error instanceof Error ? error.message : String(error) };
  }
}

/** Keeps `useChanges` current, one comparison at a time. */
export function watchChanges(): void {
  const latest = new LatestQuestion();

  function follow(): void {
    const { analysis, analysedText, document } = useStore.getState();
    const baseline = useStore.getState().notes.baseline?.text;
    const sameBaseline = document === latest.inputs[0] && baseline === latest.inputs[1];
    // The topology keeps its identity through a drag, which therefore compares nothing.
    if (!latest.turnTo([document, baseline, analysis?.topology, analysis?.problems])) return;
    if (baseline === undefined || baseline === analysedText || !analysis) {
      useChanges.setState(NONE);
      return;
    }
    useChanges.setState({ ...(sameBaseline ? {} : NONE), pending: true });
    latest.ask(DELAY, () => compare(analysedText, baseline), useChanges.setState);
  }

  useStore.subscribe(follow);
}
