import type { Problem } from "@topoform/model";
import { useStore } from "../../store/store.ts";
import { runTask } from "../../worker/run-task.ts";
import { withBaseline } from "../export/source.ts";
import { useExportProblems } from "./all-problems.ts";

/** Most of an export is too much work for every key, so it waits for a pause. */
const DELAY = 800;

function show(found: Problem[]): void {
  if (found.length + useExportProblems.getState().found.length > 0) useExportProblems.setState({ found });
}

/** Keeps `useExportProblems` current, one question at a time. Returns the way to stop. */
export function watchExportProblems(): () => void {
  let seen: unknown[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running = Promise.resolve();

  function follow(): void {
    const { analysis, analysedText, document } = useStore.getState();
    // These keep their identity through a drag, which therefore asks nothing.
    const inputs = [document, analysis?.topology, analysis?.problems, analysis?.design.accept];
    if (inputs.every((input, index) => input === seen[index])) return;
    const isBlocked = !analysis || analysis.problems.some(({ severity }) => severity === "error");
    if (isBlocked || document !== seen[0]) show([]);
    seen = inputs;
    clearTimeout(timer);
    if (isBlocked) return;

    async function ask(): Promise<void> {
      if (seen !== inputs) return;
      const source = withBaseline(analysedText);
      // Nobody asked for this, so a failure is left for Export to report.
      const found = await runTask<typeof import("./export-problems.task.ts")>("export-problems", source).catch(
        () => [],
      );
      if (seen === inputs) show(found);
    }
    timer = setTimeout(
      () => {
        running = running.then(ask);
      },
      // A problem on show should go as soon as it is mended.
      useExportProblems.getState().found.length > 0 ? 0 : DELAY,
    );
  }

  follow();
  const stop = useStore.subscribe(follow);
  return () => {
    stop();
    seen = [];
    show([]);
  };
}
