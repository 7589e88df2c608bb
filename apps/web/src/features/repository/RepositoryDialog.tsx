import type { Question } from "@topoform/hcl";
import { type ReactElement, useEffect, useState } from "react";
import { closeDialog, openDialog } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { plural } from "../../ui/words.ts";
import type { Placed } from "../import/export-folder.ts";
import { receiveRunning } from "../import/receive-running.ts";
import { QuestionField } from "./QuestionField.tsx";
import { NO_CHOICES, readRepository } from "./receive-repository.ts";
import type { Choices, Outcome } from "./repository.task.ts";
import "./repository.css";

const TYPING_PAUSE = 300;

interface Props {
  name: string;
  files: Placed<Blob>[];
  first: Outcome;
}

function keyOf({ name, file, line, column, isAnswerable }: Question): string {
  return isAnswerable ? name : `${file}:${line}:${column}`;
}

/** A question that has been answered is no longer asked, but its field stays where it is. */
function stillShown(shown: Question[], { questions, result }: Outcome, { answers }: Choices): Question[] {
  const asked = new Set(questions.map(keyOf));
  const isCutShort = typeof result === "string" && questions.length === 0 && Object.values(answers).some(Boolean);
  const kept = shown.filter((each) => isCutShort || answers[each.name] || asked.has(keyOf(each)));
  return [...new Map([...kept, ...questions].map((each) => [keyOf(each), each])).values()];
}

/** What a repository comes to, read again after each choice. */
function useOutcome({ files, first }: Props, choices: Choices) {
  const [state, setState] = useState({ outcome: first, shown: first.questions, choices: NO_CHOICES });
  useEffect(() => {
    if (choices === NO_CHOICES) return;
    let isLatest = true;
    const timer = setTimeout(async () => {
      const outcome = await readRepository(files, choices).catch(
        (error: Error): Outcome => ({ ...first, result: error.message }),
      );
      if (isLatest) setState(({ shown }) => ({ outcome, shown: stillShown(shown, outcome, choices), choices }));
    }, TYPING_PAUSE);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [files, first, choices]);
  return { ...state, isReading: state.choices !== choices };
}

/** Asks for what a folder of Terraform files does not tell: which configuration, which variables, and their values. */
export function RepositoryDialog(props: Props): ReactElement {
  const [choices, setChoices] = useState(NO_CHOICES);
  const { outcome, shown, isReading } = useOutcome(props, choices);
  const { folders, variableFiles, hasState, result } = outcome;
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });
  const usesState = hasState && !choices.withoutState;

  async function open(): Promise<void> {
    if (typeof result === "string") return;
    closeDialog();
    await receiveRunning(props.name, result.running).catch((error: Error) =>
      openDialog("open", { failure: { what: props.name, why: error.message } }),
    );
  }

  function toggle(path: string, isOn: boolean): void {
    const others = choices.variableFiles.filter((each) => each !== path);
    choose({ variableFiles: isOn ? [...others, path] : others });
  }

  const isPartial = outcome.questions.some(({ hidesMachines }) => hidesMachines);
  const found =
    typeof result === "string"
      ? result
      : result.machines === undefined
        ? ""
        : `${plural(result.machines, "machine")}${isPartial ? " so far" : ""}`;
  return (
    <Dialog
      wide
      title={`Open ${props.name}`}
      description="Nothing in it is run, and nothing leaves this browser. What you leave empty stays unknown."
      footer={
        <>
          <p className="repository-found" role="status" data-failed={typeof result === "string"}>
            {found}
          </p>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" disabled={isReading || typeof result === "string"} onClick={() => void open()}>
            Open
          </Button>
        </>
      }
    >
      <div className="repository">
        {folders.length > 1 && (
          <label className="field">
            <span>Configuration</span>
            <select
              className="input"
              value={choices.folder ?? outcome.folder}
              onChange={({ target }) => setChoices({ ...NO_CHOICES, folder: target.value })}
            >
              {folders.map((folder) => (
                <option key={folder} value={folder}>
                  {folder || "The top folder"}
                </option>
              ))}
            </select>
          </label>
        )}
        {hasState && (
          <label className="repository-choice">
            <input
              type="checkbox"
              checked={usesState}
              onChange={({ target }) => choose({ withoutState: !target.checked })}
            />
            Take over the machines in its terraform.tfstate. Without this, the design describes the .tf files.
          </label>
        )}
        {!usesState && variableFiles.length > 0 && (
          <fieldset>
            <legend className="eyebrow">Files of variables to use</legend>
            {variableFiles.map((path) => (
              <label key={path} className="repository-choice mono">
                <input
                  type="checkbox"
                  checked={choices.variableFiles.includes(path)}
                  onChange={({ target }) => toggle(path, target.checked)}
                />
                {path}
              </label>
            ))}
          </fieldset>
        )}
        {!usesState && shown.length > 0 && (
          <section>
            <h3 className="eyebrow">Not known</h3>
            <p className="muted repository-hint">Type text as it is, and a list or a map as in a .tfvars file.</p>
            <ul>
              {shown.map((question) => (
                <QuestionField
                  key={keyOf(question)}
                  question={question}
                  answer={choices.answers[question.name] ?? ""}
                  onAnswer={(text) => choose({ answers: { ...choices.answers, [question.name]: text } })}
                />
              ))}
            </ul>
          </section>
        )}
      </div>
    </Dialog>
  );
}
