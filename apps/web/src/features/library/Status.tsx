import type { ReactElement } from "react";
import { openDialog } from "../../store/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { flush } from "./autosave.ts";
import { saveDesignFile } from "./save-file.ts";
import { useSession } from "./session.ts";
import "./library.css";

/** The header's word on whether the design is safe. It opens the versions. */
export function SaveStatus(): ReactElement {
  const state = useSession(({ file, browser }) => (file?.save ?? browser).state);
  const place = useSession(({ file }) => (file ? `to ${file.name}` : "in this browser"));
  const words = { saved: `Saved ${place}`, saving: "Saving…", failed: "Not saved" };
  return (
    <button
      type="button"
      className="library-status"
      data-state={state}
      title="Show versions"
      onClick={() => openDialog("versions")}
    >
      {words[state]}
    </button>
  );
}

/** Says at once when edits are not being kept, and offers the file. */
export function SaveBanner(): ReactElement | null {
  const save = useSession(({ file, browser }) => file?.save ?? browser);
  const served = useSession(({ file }) => file !== null);
  if (save.state !== "failed") return null;
  const retry = served ? () => import("../serve/served-file.ts").then((module) => module.synchronise()) : flush;
  return (
    <div className="library-banner" data-tone="error" role="alert">
      <p>
        <strong>Your edits are not being saved.</strong> {save.reason} Download the design to keep them.
      </p>
      <Button size="small" onClick={() => void retry()}>
        Try again
      </Button>
      <Button size="small" variant="primary" onClick={() => saveDesignFile()}>
        Download the design file
      </Button>
    </div>
  );
}

/** Names the long work under way. It fades in late, so that quick work shows nothing. */
export function Progress(): ReactElement | null {
  const label = useSession(({ working }) => working.at(-1));
  if (!label) return null;
  return (
    <div className="library-progress" role="status">
      {label}…
      <span className="library-bar" role="progressbar" aria-label={label} />
    </div>
  );
}
