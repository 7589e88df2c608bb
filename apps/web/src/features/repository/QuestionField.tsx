import type { Question } from "@topoform/hcl";
import { type ReactElement, useId } from "react";

interface Props {
  question: Question;
  answer: string;
  onAnswer(text: string): void;
}

/** One thing that is not known: where it is, what it decides, and a field if it can be answered. */
export function QuestionField({ question, answer, onAnswer }: Props): ReactElement {
  const { kind, name, message, help, decides, file, line, isAnswerable, hidesMachines } = question;
  const id = useId();
  return (
    <li className="repository-question">
      <div className="repository-question-head">
        {isAnswerable ? (
          <label htmlFor={id} className="mono">
            {name.replace(/^file:/, "")}
          </label>
        ) : (
          <strong>{message}.</strong>
        )}
        {hidesMachines && answer === "" && <span className="repository-needed">hides machines</span>}
        <span className="mono muted">
          {file}:{line}
        </span>
      </div>
      <p id={`${id}-why`} className="muted">
        {isAnswerable && `${(help ?? message).replace(/\.?\s*$/, ".")} `}
        {decides}
      </p>
      {isAnswerable && (
        <textarea
          id={id}
          className="input mono"
          aria-describedby={`${id}-why`}
          rows={Math.min(8, answer.split("\n").length)}
          placeholder={kind === "file" ? "Paste the file's text" : undefined}
          spellCheck={false}
          autoComplete="off"
          value={answer}
          onChange={({ target }) => onAnswer(target.value)}
        />
      )}
    </li>
  );
}
