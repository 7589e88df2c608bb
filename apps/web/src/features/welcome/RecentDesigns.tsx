import { Download, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "../../ui/Button.tsx";
import { toast, toastError } from "../../ui/toast.ts";
import { PLATFORM_NAMES, plural } from "../../ui/words.ts";
import { storageFailure } from "../library/database.ts";
import { deleteDesign } from "../library/designs.ts";
import { openSaved } from "../library/opening.ts";
import { useDesigns } from "../library/queries.ts";
import type { SavedDesign } from "../library/records.ts";
import { saveDesignFile } from "../library/save-file.ts";
import { announce } from "../library/tabs.ts";
import { ago } from "../library/time.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import "../library/library.css";

const FIRST_FEW = 6;

async function remove(design: SavedDesign): Promise<void> {
  const putBack = await deleteDesign(design);
  announce(design.id);
  const run = () => putBack().then(() => announce(design.id), toastError);
  toast(`Deleted ${design.name} and its versions.`, { sticky: true, action: { label: "Undo", run } });
}

/** The designs kept in this browser. */
export function RecentDesigns(): ReactElement | null {
  const { data: designs = [], error } = useDesigns();
  const [all, showAll] = useState(false);
  if (error) {
    return (
      <p className="library-failure" role="alert">
        {storageFailure(error)} You can still design, and download your work as a file.
      </p>
    );
  }
  if (designs.length === 0) return null;
  return (
    <section aria-labelledby="welcome-recent">
      <div className="welcome-heading">
        <h2 id="welcome-recent">Your designs</h2>
        <span className="muted">kept in this browser</span>
        {designs.length > FIRST_FEW && (
          <Button size="small" variant="ghost" aria-expanded={all} onClick={() => showAll(!all)}>
            {all ? "Show fewer" : `Show all ${designs.length}`}
          </Button>
        )}
      </div>
      <ul className="welcome-recent">
        {designs.slice(0, all ? undefined : FIRST_FEW).map((design) => (
          <li key={design.id}>
            <button type="button" onClick={() => openSaved(design.id).catch(toastError)}>
              <Thumbnail id={`${design.id} ${design.savedAt}`} text={design.text} />
              <span>
                <strong>{design.name}</strong>
                <span className="muted">
                  {PLATFORM_NAMES[design.platform]} · {plural(design.machines, "machine")}
                </span>
                <span className="muted">Saved {ago(design.savedAt)}</span>
              </span>
            </button>
            <div className="welcome-tools">
              <IconButton
                size="small"
                label={`Download ${design.name}`}
                onClick={() => saveDesignFile(design.text, design.name)}
              >
                <Download size={14} />
              </IconButton>
              <IconButton size="small" label={`Delete ${design.name}`} onClick={() => remove(design).catch(toastError)}>
                <Trash2 size={14} />
              </IconButton>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
