import { type FormEvent, type ReactElement, useState } from "react";
import { setText } from "../../store/document.ts";
import { closeDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { toast } from "../../ui/toast.ts";
import { Viewer } from "../code/Viewer.tsx";
import { storageFailure } from "./database.ts";
import { library, tab } from "./page.ts";
import { useLibraryChange, useVersions } from "./queries.ts";
import type { Version } from "./records.ts";
import { saveDesignText } from "./save-file.ts";
import { moment } from "./time.ts";
import "./versions.css";

function restore(version: Version): void {
  tab.design?.keepVersion(useStore.getState().text, "Before restoring a version");
  setText(version.text);
  closeDialog();
  toast(`Restored the version of ${moment(version.at)}.`);
}

function makeBaseline({ text, label, at }: Version): void {
  tab.design?.replaceBaseline({ text, label: label ? `the version “${label}”` : "an earlier version", at });
  closeDialog();
  toast("Edits are now compared with that version.");
}

/** The open design's earlier texts: to read, restore, download, delete or compare edits with. */
export function VersionsDialog(): ReactElement {
  const text = useStore((state) => state.text);
  const { data: versions = [], error, isPending } = useVersions(useStore((state) => state.document?.id ?? ""));
  const [chosenId, choose] = useState<number>();
  const [name, setName] = useState("");
  const [keptText, setKeptText] = useState<string>();
  const [doomed, setDoomed] = useState<Version>();
  const erase = useLibraryChange((version: Version) => library.eraseVersion(version));
  const chosen = versions.find((version) => version.id === chosenId) ?? versions[0];

  function keep(event: FormEvent): void {
    event.preventDefault();
    if (text === keptText && name.trim() === "") return;
    tab.design?.keepVersion(text, name.trim() || "Kept by you");
    void tab.design?.sync();
    setKeptText(text);
    setName("");
    choose(undefined);
  }

  return (
    <Dialog
      wide
      title="Versions"
      description="Kept in this browser as you work, at every export, and whenever you name one."
      footer={
        chosen && (
          <>
            <Button
              className="versions-delete"
              variant={doomed === chosen ? "danger" : "default"}
              onBlur={() => setDoomed(undefined)}
              onClick={({ detail }) => {
                // The second half of a double click is no second thought.
                if (doomed !== chosen) return setDoomed(chosen);
                if (detail > 1) return;
                erase.mutate(chosen);
                setKeptText(undefined);
              }}
            >
              {doomed === chosen ? "Delete for good" : "Delete"}
            </Button>
            <Button onClick={() => saveDesignText(chosen.text)}>Download</Button>
            <Button onClick={() => makeBaseline(chosen)}>Use as baseline</Button>
            <Button variant="primary" disabled={chosen.text === text} onClick={() => restore(chosen)}>
              Restore
            </Button>
          </>
        )
      }
    >
      <form className="versions-keep" onSubmit={keep}>
        <input
          className="input"
          aria-label="Version name"
          placeholder="Name the design as it is now"
          maxLength={80}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit">Keep this version</Button>
      </form>
      {error && <p className="library-failure">{storageFailure(error)}</p>}
      {!error && !isPending && !chosen && <p className="empty">No versions yet. Your first edit keeps one.</p>}
      {chosen && (
        <div className="versions">
          <div className="versions-list" role="radiogroup" aria-label="Versions">
            {versions.map((version) => (
              <label key={version.id}>
                <input type="radio" name="version" checked={version === chosen} onChange={() => choose(version.id)} />
                <strong>{version.label ?? "Autosaved"}</strong>
                <span className="muted">{moment(version.at)}</span>
              </label>
            ))}
          </div>
          <div className="versions-preview">
            <p className="muted">{chosen.text === text ? "The same as the design now." : "Restoring would change:"}</p>
            <Viewer label="The version's text" path="version.yaml" text={chosen.text} original={text} />
          </div>
        </div>
      )}
    </Dialog>
  );
}
