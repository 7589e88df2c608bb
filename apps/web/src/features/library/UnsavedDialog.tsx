import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Question } from "./ask.ts";
import { saveDesignFile } from "./save-file.ts";

/** Asks before leaving a design that storage has refused. */
export function UnsavedDialog({ agree }: Question): ReactElement {
  async function download(): Promise<void> {
    await saveDesignFile();
    agree();
  }
  return (
    <Dialog
      title="This design is not saved"
      cancel="Stay"
      footer={
        <>
          <Button variant="danger" onClick={agree}>
            Discard it
          </Button>
          <Button variant="primary" onClick={download}>
            Download it and go on
          </Button>
        </>
      }
    >
      The browser would not store it, so leaving it now loses your edits.
    </Dialog>
  );
}
