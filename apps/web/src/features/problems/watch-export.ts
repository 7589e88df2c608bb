import type { Problem } from "@topoform/model";
import { useStore } from "../../store/store.ts";
import { LatestQuestion } from "../../worker/latest-question.ts";
import { runTask } from "../../worker/run-task.ts";
import { withBaseline } from "../export/source.ts";
import { useExportProblems } from "./all-problems.ts";

/** Most of an export is too much work for every key, so it waits for a pause. */
const DELAY = 800;

function show(found: Problem[]): void {
  if (found.length + useExportProblems.getState().found.length > 0) useExportProblems.setState({ found });
}

/** Nobody asked for these, so a failure is left for Export to report. */
function problemsOf(text: string): Promise<Problem[]> {
  return runTask<typeof import("./export-problems.task.ts")>("export-problems", withBaseline(text)).catch(() => []);
}

/** Keeps `useExportProblems` current, one question at a time. Returns the way to stop. */
export function watchExportProblems(): () => void {
  const latest = new LatestQuestion();

  function follow(): void {
    const { analysis, analysedText, document } = useStore.getState();
    const isAnother = document !== latest.inputs[0];
    // These keep their identity through a drag, which therefore asks nothing.
    if (!latest.turnTo([document, analysis?.topology, analysis?.problems, analysis?.design.accept])) return;
    const isBlocked = !analysis || analysis.problems.some(({ severity }) => severity === "error");
    if (isBlocked || isAnother) show([]);
    if (isBlocked) return;
    // A problem on show should go as soon as it is mended.
    const delay = useExportProblems.getState().found.length > 0 ? 0 : DELAY;
    latest.ask(delay, () => problemsOf(analysedText), show);
  }

  follow();
  const stop = useStore.subscribe(follow);
  return () => {
    stop();
    latest.turnTo([]);
    show([]);
  };
}
