import type { Problem } from "@topoform/model";
import { Link2, Undo2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import { edit } from "../../../store/document.ts";
import { useAnalysis } from "../../../store/store.ts";
import { problemKeys, worst } from "../../problems/lookup.ts";
import { ProblemActions } from "../../problems/ProblemActions.tsx";
import { mark } from "./focus.ts";
import { type Place, pathOf } from "./place.ts";
import { problemsOfValue } from "./problems.ts";
import { read } from "./read.ts";
import { writeAll } from "./write.ts";

/** What ties a control to its label, help and problems. */
export interface ControlAttributes {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

/** What every control takes. */
export interface ControlProps<Of extends Place = Place> {
  place: Of;
  label: string;
  /** The label is for screen readers only, since a heading or a key says the same. */
  bare?: boolean;
}

const MOST_NOTES = 3;

/** Problems in words, each with its fixes. A message does not repeat the path of the field that it is `beside`. */
export function Notes({ problems, id, beside }: { problems: Problem[]; id?: string; beside?: string }): ReactNode {
  if (problems.length === 0) return null;
  const shown = [...new Set(problems)].slice(0, MOST_NOTES);
  const keys = problemKeys(shown);
  return (
    <div className="inspector-notes" id={id}>
      {shown.map((problem, at) => (
        <div key={keys[at]} className={`inspector-note ${problem.severity}`}>
          <p>
            {problem.message.startsWith(`${beside}: `) ? problem.message.slice(`${beside}: `.length) : problem.message}
          </p>
          <ProblemActions problem={problem} />
        </div>
      ))}
    </div>
  );
}

/** Says that a value is inherited, or offers the way back to the inherited one. */
export function Origin({ place, label }: ControlProps): ReactNode {
  const { own, inherited, mixed } = read(useAnalysis(), place);
  // A field whose values differ is empty already, so it cannot be cleared by emptying it.
  const offersClearing =
    mixed && !("item" in place.field && place.field.item.kind === "group") && !place.field.required;
  if (!inherited && !offersClearing) return null;
  if (inherited && own === undefined) {
    // An inherited list says so once, and not in each of its fields.
    const inList = pathOf(place).some((key) => typeof key === "number");
    return inList ? null : (
      <span className="inspector-origin" title={`Inherited from ${inherited.from}`}>
        <Link2 size={13} />
        from {inherited.from}
      </span>
    );
  }
  const name = inherited ? `Reset ${label} to the value from ${inherited.from}` : `Reset ${label} for all`;
  return (
    <button
      type="button"
      className="inspector-origin inspector-reset"
      aria-label={name}
      title={name}
      onClick={() => void edit((analysis) => writeAll(analysis, place.paths, undefined))}
    >
      <Undo2 size={13} />
    </button>
  );
}

interface FrameProps extends ControlProps {
  /** The label follows the control, as a checkbox's does. */
  inline?: boolean;
  /** A fault of text that has not entered the design. */
  fault?: string;
  /** Adds to the schema's help. */
  hint?: string;
  children(attributes: ControlAttributes): ReactNode;
}

/** A control with its label, help, origin and problems. It sits in a line of a form. */
export function Frame({ place, label, bare, inline, fault, hint, children }: FrameProps): ReactNode {
  const help = hint ? `${place.field.help} ${hint}` : place.field.help;
  const id = useId();
  const problems = problemsOfValue(useAnalysis(), place);
  const severity = fault ? "error" : worst(problems);
  return (
    <>
      <div
        className={`inspector-field ${inline ? "inline" : ""} ${bare ? "bare" : ""} ${severity ?? ""}`}
        data-at={mark(pathOf(place))}
        data-help={help}
      >
        <label htmlFor={id} className={bare ? "visually-hidden" : undefined}>
          {label}
        </label>
        {children({
          id,
          "aria-invalid": severity === "error",
          "aria-describedby": `${id}-help${severity ? ` ${id}-notes` : ""}`,
        })}
        {!bare && <Origin place={place} label={label} />}
        <span id={`${id}-help`} hidden>
          {help}
        </span>
      </div>
      {fault ? (
        <p id={`${id}-notes`} className="inspector-notes inspector-note error" role="alert">
          {fault}
        </p>
      ) : (
        <Notes
          problems={problems}
          id={`${id}-notes`}
          beside={place.paths.length === 1 ? mark(pathOf(place)) : undefined}
        />
      )}
    </>
  );
}

/** For a control that holds others. It is handed the way to draw them, since that in turn draws it. */
export interface Nesting {
  Control(props: ControlProps): ReactNode;
}
