import { type Analysis, answered, type Edit, type Fix, type Problem } from "@topoform/model";
import { type ReactNode, useState } from "react";
import { edit } from "../../store/document.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { showMachines } from "../machines/filter.ts";
import { allProblems } from "./all-problems.ts";
import { useCostedFixes } from "./useCostedFixes.ts";
import "./problems.css";

/** The problem as it stands when an edit's turn comes. A second click on one that has gone must do nothing. */
function standing(analysis: Analysis, { rule, path }: Problem): Problem[] {
  return allProblems(analysis).filter((each) => each.rule === rule && each.path.join() === path.join());
}

function applyFix(problem: Problem, { title }: Fix, answer?: string): void {
  void edit((now) => {
    const fix = standing(now, problem)
      .flatMap((each) => each.fixes)
      .find((each) => each.title === title);
    return !fix ? [] : answer === undefined ? fix.edits : answered(fix, answer);
  });
}

/** The field in which a fix asks for a name. */
function Question({ label, onDone }: { label: string; onDone(answer: string): void }): ReactNode {
  return (
    <form
      className="problem-actions"
      onSubmit={(event) => {
        event.preventDefault();
        onDone(String(new FormData(event.currentTarget).get("answer")).trim());
      }}
    >
      <input
        ref={(input) => input?.focus()}
        name="answer"
        className="input"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        onKeyDown={({ key }) => key === "Escape" && onDone("")}
      />
      <Button size="small" type="submit">
        Use it
      </Button>
    </form>
  );
}

function accept(problem: Problem): void {
  const { rule, path } = problem;
  const entry: Edit = {
    op: "insert",
    path: ["accept"],
    value: path.length > 0 ? { rule, at: path.join(".") } : { rule },
  };
  void edit((now) => (standing(now, problem).length > 0 ? [entry] : []));
}

/** What can be done about a problem in one click. */
export function ProblemActions({ problem, withMachines }: { problem: Problem; withMachines?: boolean }): ReactNode {
  const [first, ...others] = useCostedFixes(problem.fixes);
  const [asking, setAsking] = useState<Fix | null>(null);
  const machines = withMachines ? (problem.machines ?? []) : [];
  const take = (fix: Fix): void => (fix.asks ? setAsking(fix) : applyFix(problem, fix));
  if (asking?.asks) {
    const onDone = (answer: string): void => {
      setAsking(null);
      if (answer) applyFix(problem, asking, answer);
    };
    return <Question label={asking.asks} onDone={onDone} />;
  }
  return (
    <div className="problem-actions">
      {first && (
        <Button size="small" className="problem-fix" onClick={() => take(first.fix)}>
          {first.label}
        </Button>
      )}
      {others.length > 0 && (
        <Menu
          size="small"
          label="Other fixes"
          items={others.map(({ fix, label }) => ({ label, onSelect: () => take(fix) }))}
        />
      )}
      {machines.length > 1 && (
        <Button size="small" onClick={() => showMachines(machines, problem.message)}>
          Show machines
        </Button>
      )}
      {problem.severity === "warning" && (
        <Button size="small" title="Silence this warning at this place" onClick={() => accept(problem)}>
          Accept
        </Button>
      )}
    </div>
  );
}
