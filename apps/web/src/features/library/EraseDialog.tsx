import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { plural } from "../../ui/words.ts";
import { library } from "./page.ts";
import { useLibraryChange } from "./queries.ts";
import type { SavedDesign } from "./records.ts";

interface Props {
  designs: SavedDesign[];
  /** Why the bin is no choice. */
  reason?: string;
  onClose(): void;
}

/** Asks before designs are deleted for good. */
export function EraseDialog({ designs, reason, onClose }: Props): ReactElement {
  const erase = useLibraryChange(async () => {
    for (const { id, deletedAt } of designs) {
      // Another tab may have taken it out of the bin while this question was open.
      if ((await library.find(id))?.deletedAt === deletedAt) await library.erase(id);
    }
    onClose();
  });
  const what = designs.length === 1 ? designs[0]?.name : plural(designs.length, "design");
  return (
    <Dialog
      title={`Delete ${what} for good?`}
      onClose={onClose}
      cancel="Cancel"
      footer={
        <Button variant="danger" onClick={() => erase.mutate(undefined)}>
          Delete for good
        </Button>
      }
    >
      {reason} The text, the versions and the record of the last export cannot be brought back.
    </Dialog>
  );
}
