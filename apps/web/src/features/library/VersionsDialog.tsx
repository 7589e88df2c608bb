import { type FormEvent, type ReactElement, useState } from "react";
import { Queries } from "../../app/Queries.tsx";
import { setText } from "../../store/document.ts";
import { closeDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { toast } from "../../ui/toast.ts";
import { Viewer } from "../code/Viewer.tsx";
import { flush, keepVersion } from "./autosave.ts";
import { replaceBaseline } from "./baseline.ts";
import { storageFailure } from "./database.ts";
import { useVersions } from "./queries.ts";
import type { Version } from "./records.ts";
import { saveDesignFile } from "./save-file.ts";
import { moment } from "./time.ts";
import "./versions.css";

/** The open design's earlier texts: to read, restore, download or compare edits with. */
export function VersionsDialog(): ReactElement {
  return (
    <Queries>
      <Versions />
    </Queries>
  );
}

function restore(version: Version): void {
  keepVersion(useStore.getState().text, "Before restoring a version");
  setText(version.text);
  closeDialog();
  toast(`Restored the version of ${moment(version.at)}.`);
}

function makeBaseline({ text, label, at }: Version): void {
  replaceBaseline({ text, label: label ? `the version “${label}”` : "an earlier version", at });
  closeDialog();
  toast("Edits are now compared with that version.");
}

function Versions(): ReactElement {
  const text = useStore((state) => state.text);
  const { data: versions = [], error, isPending } = useVersions(useStore((state) => state.document?.id ?? ""));
  const [chosenId, choose] = useState<number>();
  const [name, setName] = useState("");
  const chosen = versions.find((version) => version.id === chosenId) ?? versions[0];

  function keep(event: FormEvent): void {
    event.preventDefault();
    keepVersion(text, name.trim() || "Kept by you");
    void flush();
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
            <Button onClick={() => saveDesignFile(chosen.text)}>Download</Button>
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
