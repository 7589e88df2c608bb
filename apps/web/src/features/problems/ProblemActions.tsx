import type { Analysis, Edit, Fix, Problem } from "@topoform/model";
import type { ReactNode } from "react";
import { edit } from "../../store/document.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { showMachines } from "../machines/filter.ts";
import { allProblems } from "./all-problems.ts";
import "./problems.css";

/** The problem as it stands when an edit's turn comes. A second click on one that has gone must do nothing. */
function standing(analysis: Analysis, { rule, path }: Problem): Problem[] {
  return allProblems(analysis).filter((each) => each.rule === rule && each.path.join() === path.join());
}

function applyFix(problem: Problem, { title }: Fix): void {
  void edit(
    (now) =>
      standing(now, problem)
        .flatMap((each) => each.fixes)
        .find((fix) => fix.title === title)?.edits ?? [],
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
  const [fix, ...otherFixes] = problem.fixes;
  const machines = withMachines ? (problem.machines ?? []) : [];
  return (
    <div className="problem-actions">
      {fix && (
        <Button size="small" className="problem-fix" title={fix.title} onClick={() => applyFix(problem, fix)}>
          <span>{fix.title}</span>
        </Button>
      )}
      {otherFixes.length > 0 && (
        <Menu
          size="small"
          label="Other fixes"
          items={otherFixes.map((other) => ({ label: other.title, onSelect: () => applyFix(problem, other) }))}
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
