import type { ReactElement } from "react";
import { closeDialog } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Purpose } from "./receive-running.ts";

/** Asks whether a plan or state is about the open design. */
export function PurposeDialog({ name, doubt, useLabel, use, importInstead }: Purpose): ReactElement {
  const closing = (choice: () => unknown) => (): void => {
    closeDialog();
    choice();
  };
  return (
    <Dialog
      title={`What is ${name} for?`}
      cancel="Cancel"
      footer={
        <>
          {importInstead && <Button onClick={closing(importInstead)}>Import as a new design</Button>}
          <Button onClick={closing(use)}>{useLabel}</Button>
        </>
      }
    >
      <p>{doubt}</p>
    </Dialog>
  );
}
