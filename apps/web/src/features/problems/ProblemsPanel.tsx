import { CircleCheck } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { useStore } from "../../store/store.ts";
import { plural } from "../../ui/words.ts";
import { useProblems } from "./all-problems.ts";
import { SEVERITIES } from "./lookup.ts";
import { ProblemList } from "./ProblemList.tsx";
import { showPlace } from "./show-place.ts";
import { watchExportProblems } from "./watch-export.ts";

function step(event: KeyboardEvent<HTMLElement>): void {
  const row = (event.target as Element).closest("li");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling };
  if (event.defaultPrevented || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
  event.preventDefault();
  next[event.key]?.querySelector("button")?.focus();
}

/** Everything that is wrong with the design. */
export function ProblemsPanel(): ReactNode {
  const problems = useProblems();
  useEffect(watchExportProblems, []);
  const accepted = useStore((state) => state.analysis?.design.accept?.length ?? 0);
  const root = useRef<HTMLDivElement>(null);
  const focused = useRef<Element | null>(null);
  useEffect(() => {
    // A fix takes its own button away. The keyboard goes on from the next problem, not from the top of the page.
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement === document.body) root.current?.querySelector<HTMLElement>(".problem-message")?.focus();
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the buttons within it.
    <div
      className="problems"
      ref={root}
      onKeyDown={step}
      onFocus={({ target }) => {
        focused.current = target.matches(":focus-visible") ? target : null;
      }}
    >
      <div className="problems-head">
        <h2>Problems</h2>
        <span role="status">
          {SEVERITIES.map((severity) => {
            const count = problems.filter((problem) => problem.severity === severity).length;
            return (
              count > 0 && (
                <span key={severity} className="pill">
                  {plural(count, severity)}
                </span>
              )
            );
          })}
        </span>
        {accepted > 0 && (
          <button type="button" className="problems-accepted" onClick={() => showPlace(["accept"])}>
            {accepted} accepted
          </button>
        )}
      </div>
      {problems.length === 0 && (
        <p className="problems-none">
          <CircleCheck size={16} />
          No problems.
        </p>
      )}
      <ProblemList problems={problems} />
    </div>
  );
}
