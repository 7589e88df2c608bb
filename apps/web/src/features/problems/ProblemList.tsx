import { fieldAt, type Problem } from "@topoform/model";
import { type ReactNode, useState } from "react";
import { setView } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { problemKeys, SEVERITIES } from "./lookup.ts";
import { ProblemActions } from "./ProblemActions.tsx";
import { SeverityDot } from "./SeverityDot.tsx";
import { showPlace } from "./show-place.ts";

const PAGE = 50;

/** Whether only the text shows the fault: no field of the inspector stands for it. */
function isInTextAlone({ rule, path }: Problem): boolean {
  return (
    rule === "syntax" ||
    ["topoform", "unanswered", "files", "layout", "assigned"].includes(String(path[0])) ||
    !fieldAt(path.slice(0, 1))
  );
}

function goTo(problem: Problem): void {
  if (isInTextAlone(problem)) setView("code");
  showPlace(problem.path);
}

/** A message, with the key of the item that it is about in bold. */
function Message({ problem: { message, path } }: { problem: Problem }): ReactNode {
  const words = message.split(/(?<=[\s"])|(?=[\s",.;:'])/);
  const at = words.findIndex((word, position) => position > 0 && word === path[1]);
  if (at < 0) return message;
  return (
    <>
      {words.slice(0, at).join("")}
      <b>{words[at]}</b>
      {words.slice(at + 1).join("")}
    </>
  );
}

/** Problems, worst first. A click goes to the item and the field. */
export function ProblemList({ problems }: { problems: Problem[] }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  if (problems.length === 0) return null;
  const sorted = SEVERITIES.flatMap((severity) => problems.filter((problem) => problem.severity === severity));
  const shown = sorted.slice(0, limit);
  const keys = problemKeys(shown);
  return (
    <ul className="problem-list">
      {shown.map((problem, at) => (
        <li key={keys[at]} data-rule={problem.rule}>
          <button type="button" className="problem-message" title={problem.rule} onClick={() => goTo(problem)}>
            <SeverityDot problems={[problem]} />
            <span>
              <Message problem={problem} />
              {isInTextAlone(problem) && problem.line !== null && <span className="muted"> Line {problem.line}</span>}
            </span>
          </button>
          <ProblemActions problem={problem} withMachines />
        </li>
      ))}
      {sorted.length > limit && (
        <li>
          <Button size="small" variant="ghost" onClick={() => setLimit(limit * 4)}>
            Show more of the other {(sorted.length - limit).toLocaleString("en")}
          </Button>
        </li>
      )}
    </ul>
  );
}
