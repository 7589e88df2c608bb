import { useMutation } from "@tanstack/react-query";
import { freeKey } from "@topoform/model";
import { type ReactElement, useId, useState } from "react";
import { queryClient } from "../../app/Queries.tsx";
import { settled } from "../../store/document.ts";
import { closeDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { toast } from "../../ui/toast.ts";
import { runTask } from "../../worker/run-task.ts";
import { tab } from "./page.ts";
import { useDesigns } from "./queries.ts";
import type { SavedDesign } from "./records.ts";
import "./library.css";

/** Makes a copy that can run beside a design of the library, or the open one, and says what the two still share. */
export function DuplicateDialog({ design }: { design?: SavedDesign }): ReactElement {
  const form = useId();
  const [original] = useState(() => design?.name ?? useStore.getState().analysis?.topology.name ?? "");
  const { data: designs = [], isPending } = useDesigns();
  const [typed, setTyped] = useState<string>();
  const isTaken = (name: string): boolean => name === original || designs.some((each) => each.name === name);
  const name = typed ?? freeKey(original, isTaken);

  const copy = useMutation(
    {
      async mutationFn(wanted: string) {
        if (isTaken(wanted))
          throw new Error(`You have a design named ${wanted}. The two would claim the same machines.`);
        const { text } = design ?? (await settled());
        const { unreviewed } = design ?? useStore.getState().notes;
        const others = designs.map((each) => each.text);
        const made = await runTask<typeof import("./duplicate.task.ts")>("duplicate", text, wanted, others);
        if (!(await tab.openNew(made.text, { unreviewed }))) return null;
        if (made.shared.length > 0) return made.shared;
        closeDialog();
        toast(`This is ${wanted}. It shares no name, address, MAC or VM id with ${original}.`);
        return null;
      },
    },
    queryClient,
  );

  if (copy.data) {
    return (
      <Dialog
        title={`Check ${copy.variables} before you apply it`}
        description={`The copy is open. Topoform could not make these differ from ${original}:`}
        footer={
          <Button variant="primary" autoFocus onClick={closeDialog}>
            Go to the copy
          </Button>
        }
      >
        <ul className="library-shared">
          {copy.data.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={`Duplicate ${original}`}
      description="The copy gets names, subnets, addresses, MACs and VM ids of its own, so that both can run at once."
      cancel="Cancel"
      footer={
        <Button type="submit" form={form} variant="primary" disabled={isPending || copy.isPending || !name.trim()}>
          Duplicate
        </Button>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          setTyped(name);
          copy.mutate(name.trim());
        }}
      >
        <label className="field">
          <span>Name of the copy</span>
          <input className="input" spellCheck={false} value={name} onChange={({ target }) => setTyped(target.value)} />
        </label>
      </form>
      {copy.error && (
        <p className="library-failure" role="alert">
          {copy.error.message}
        </p>
      )}
    </Dialog>
  );
}
