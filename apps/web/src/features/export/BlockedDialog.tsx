import type { Problem } from "@topoform/model";
import type { ReactElement } from "react";
import { closeDialog } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { plural } from "../../ui/words.ts";
import { saveDesignFile } from "../library/save-file.ts";
import { ErrorList } from "./ErrorList.tsx";

/** Says why the design cannot be exported yet. */
export function BlockedDialog({ errors }: { errors: Problem[] }): ReactElement {
  return (
    <Dialog
      title={`${plural(errors.length, "error")} to mend first`}
      description="An export of the design as it stands would not apply."
      footer={
        <>
          <Button onClick={() => saveDesignFile()}>Download the design file</Button>
          <Button variant="primary" onClick={closeDialog}>
            Back to the design
          </Button>
        </>
      }
    >
      <ErrorList errors={errors} />
    </Dialog>
  );
}
