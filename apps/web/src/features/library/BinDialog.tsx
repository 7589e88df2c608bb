import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { closeDialog } from "../../store/navigation.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { platformLabel, plural } from "../../ui/words.ts";
import { storageFailure } from "./database.ts";
import { EraseDialog } from "./EraseDialog.tsx";
import { library } from "./page.ts";
import { useDesigns, useLibraryChange } from "./queries.ts";
import type { SavedDesign } from "./records.ts";
import { ago, moment } from "./time.ts";
import "./library.css";

/** The deleted designs, to restore or to delete for good. */
export function BinDialog(): ReactElement {
  const { data: designs, error } = useDesigns("bin");
  const [doomed, setDoomed] = useState<SavedDesign[] | null>(null);
  const restore = useLibraryChange((id: string) => library.setDeleted(id, false));
  if (doomed) return <EraseDialog designs={doomed} onClose={() => setDoomed(null)} />;
  return (
    <Dialog
      title="Bin"
      description="Deleted designs wait here, with their versions, until you empty it."
      footer={
        <>
          <Button disabled={!designs?.length} onClick={() => setDoomed(designs ?? null)}>
            Empty the bin
          </Button>
          <Button variant="primary" onClick={closeDialog}>
            Done
          </Button>
        </>
      }
    >
      {error && <p className="library-failure">{storageFailure(error)}</p>}
      {designs?.length === 0 && <p className="empty">The bin is empty.</p>}
      <ul className="library-bin">
        {designs?.map((design) => (
          <li key={design.id}>
            <div>
              <strong>{design.name}</strong>
              <span className="muted" title={`Last saved ${moment(design.savedAt)}`}>
                {platformLabel(design.platform)} · {plural(design.machines, "machine")} · deleted{" "}
                {ago(design.deletedAt ?? 0)}
              </span>
            </div>
            <Button size="small" aria-label={`Restore ${design.name}`} onClick={() => restore.mutate(design.id)}>
              Restore
            </Button>
            <IconButton
              icon={Trash2}
              size="small"
              label={`Delete ${design.name} for good`}
              onClick={() => setDoomed([design])}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
