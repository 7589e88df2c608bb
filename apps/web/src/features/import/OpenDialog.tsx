import { FileUp, FolderOpen } from "lucide-react";
import { type ClipboardEvent, type ReactElement, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { chooseFiles } from "./choose-files.ts";
import { ListingHelp } from "./ListingHelp.tsx";
import { receiveFiles, receiveText } from "./receive.ts";
import "./import.css";

/** Past this, laying a paste out in the box would freeze the page, and nobody edits it there. */
const LONG_PASTE = 50_000;

interface Props {
  failure?: { what: string; why: string };
  initial?: string;
}

/** Every way in: a file, a folder, or pasted text. It also says why the last attempt failed. */
export function OpenDialog({ failure, initial = "" }: Props): ReactElement {
  const [text, setText] = useState(initial);

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData("text/plain");
    if (pasted.length <= LONG_PASTE) return;
    event.preventDefault();
    void receiveText(pasted);
  }

  return (
    <Dialog
      title="Open or import"
      description="A state's machines are taken over as they run, and a plan is reviewed. Nothing leaves this browser."
      cancel="Cancel"
      footer={
        <Button variant="primary" disabled={text.trim() === ""} onClick={() => void receiveText(text)}>
          Open
        </Button>
      }
    >
      <div className="import-open">
        {failure && (
          <p className="library-failure" role="alert">
            <strong>Could not open {failure.what}.</strong> {failure.why.replace(/\w$/, "$&.")}
          </p>
        )}
        <div className="import-pickers">
          <button type="button" onClick={() => void chooseFiles().then(receiveFiles)}>
            <FileUp size={18} aria-hidden />
            <strong>Choose a file</strong>
            <span className="muted">A design, a zip, a plan or a state</span>
          </button>
          <button type="button" onClick={() => void chooseFiles({ folder: true }).then(receiveFiles)}>
            <FolderOpen size={18} aria-hidden />
            <strong>Choose a folder</strong>
            <span className="muted">Your Terraform repository, or one that Topoform exported</span>
          </button>
        </div>
        <label className="field">
          <span>Or paste a link, a design, a plan or a state</span>
          <textarea
            className="input mono"
            rows={6}
            spellCheck={false}
            value={text}
            onPaste={paste}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        <ListingHelp />
      </div>
    </Dialog>
  );
}
