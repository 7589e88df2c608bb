import { freeKey, keyFault } from "@topoform/model";
import { type ReactNode, useId, useState } from "react";
import { edit, showEnvironment } from "../../store/document.ts";
import { closeDialog } from "../../store/navigation.ts";
import { useAnalysis, useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { runTask } from "../../worker/run-task.ts";

async function add(key: string): Promise<void> {
  await showEnvironment(undefined);
  const edits = () =>
    runTask<typeof import("./add-environment.task.ts")>("add-environment", useStore.getState().analysedText, key);
  if (await edit(edits)) await showEnvironment(key);
}

/** Asks for the key of a new environment, adds it and shows it. */
export function AddEnvironmentDialog(): ReactNode {
  const { environments = [] } = useAnalysis();
  const id = useId();
  const [typed, setTyped] = useState(() => freeKey("staging", (key) => environments.includes(key)));
  const key = typed.trim();
  const fault = environments.includes(key) ? `There is an environment ${key} already` : keyFault(key);

  function submit(event: React.SyntheticEvent): void {
    event.preventDefault();
    if (fault) return;
    closeDialog();
    void add(key);
  }

  return (
    <Dialog
      title="Add an environment"
      description="It follows this design, with machines, addresses and an export of its own. What you edit while it is shown changes it alone."
      cancel="Cancel"
      footer={
        <Button variant="primary" type="submit" form={id} disabled={fault !== null}>
          Add
        </Button>
      }
    >
      <form id={id} className="field" onSubmit={submit}>
        <input
          className="input"
          aria-label="Name"
          aria-invalid={fault !== null}
          aria-describedby={`${id}-fault`}
          value={typed}
          spellCheck={false}
          autoComplete="off"
          onChange={(event) => setTyped(event.target.value)}
        />
        <p id={`${id}-fault`} className="muted" aria-live="polite">
          {fault}
        </p>
      </form>
    </Dialog>
  );
}
