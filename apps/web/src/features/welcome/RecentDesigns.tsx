import { Copy, Download, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { runAction } from "../../app/actions.ts";
import { closeDialog, openDialog } from "../../store/navigation.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { toast, toastError } from "../../ui/toast.ts";
import { platformLabel, plural } from "../../ui/words.ts";
import { storageFailure } from "../library/database.ts";
import { library, tab } from "../library/page.ts";
import { useDesigns, useLibraryChange, usePersisted } from "../library/queries.ts";
import { FILE_PREFIX, type SavedDesign } from "../library/records.ts";
import { saveDesignText } from "../library/save-file.ts";
import { ago } from "../library/time.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import "../library/library.css";

const FIRST_FEW = 6;

async function remove(design: SavedDesign): Promise<void> {
  try {
    await library.setDeleted(design.id, true);
  } catch (error) {
    // Even the bin takes a write, and deleting is how the user makes room.
    const reason = `${storageFailure(error)} The design cannot go to the bin.`;
    return openDialog("erase", { designs: [design], reason, onClose: closeDialog });
  }
  const run = (): Promise<void> => library.setDeleted(design.id, false).catch(toastError);
  const dismiss = toast(`Moved ${design.name} to the bin.`, { action: { label: "Undo", run } });
  const stop = library.onChange((id) => {
    if (id !== design.id) return;
    stop();
    dismiss();
  });
}

/** The designs kept in this browser. */
export function RecentDesigns(): ReactElement | null {
  const { data: designs, error } = useDesigns();
  const { data: binned = [] } = useDesigns("bin");
  const { data: isPersisted } = usePersisted();
  const removal = useLibraryChange(remove);
  const [all, showAll] = useState(false);
  if (error) {
    return (
      <p className="library-failure" role="alert">
        {storageFailure(error)} You can still design, and download your work as a file.
      </p>
    );
  }
  if (!designs) return null;
  return (
    <section aria-labelledby="welcome-recent">
      <div className="welcome-heading">
        <h2 id="welcome-recent">Your designs</h2>
        <span className="muted">
          {designs.length === 0 && "none yet in this browser"}
          {designs.length > 0 &&
            `kept in this browser${isPersisted === false ? ", which may clear them if it runs short of space" : ""}`}
        </span>
        <div className="welcome-actions">
          {designs.length > FIRST_FEW && (
            <Button size="small" variant="ghost" aria-expanded={all} onClick={() => showAll(!all)}>
              {all ? "Show fewer" : `Show all ${designs.length}`}
            </Button>
          )}
          {designs.length + binned.length > 0 && (
            <Button size="small" variant="ghost" onClick={() => runAction("design.back-up")}>
              Back up all
            </Button>
          )}
          <Button size="small" variant="ghost" onClick={() => runAction("design.restore")}>
            Restore a backup
          </Button>
          {binned.length > 0 && (
            <Button size="small" variant="ghost" onClick={() => openDialog("bin")}>
              Bin ({binned.length})
            </Button>
          )}
        </div>
      </div>
      <ul className="welcome-recent">
        {designs.slice(0, all ? undefined : FIRST_FEW).map((design) => (
          <li key={design.id}>
            <button type="button" onClick={() => tab.openSaved(design.id).catch(toastError)}>
              <Thumbnail id={`${design.id} ${design.savedAt}`} text={design.text} />
              <span>
                <strong>{design.name}</strong>
                <span className="muted">
                  {platformLabel(design.platform)} · {plural(design.machines, "machine")}
                </span>
                <span className="muted">
                  Saved {ago(design.savedAt)}
                  {design.id.startsWith(FILE_PREFIX) && ` · ${design.id.split(/[\\/]/).at(-1)}`}
                </span>
              </span>
            </button>
            <div className="welcome-tools">
              <IconButton
                icon={Copy}
                size="small"
                label={`Duplicate ${design.name}`}
                onClick={() => openDialog("duplicate", { design })}
              />
              <IconButton
                icon={Download}
                size="small"
                label={`Download ${design.name}`}
                onClick={() => saveDesignText(design.text, design.name)}
              />
              <IconButton
                icon={Trash2}
                size="small"
                label={`Delete ${design.name}`}
                onClick={() => removal.mutate(design)}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
