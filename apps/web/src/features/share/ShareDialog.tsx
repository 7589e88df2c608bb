import { Check } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { settled } from "../../store/document.ts";
import { useAnalysis } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { runTask } from "../../worker/run-task.ts";
import { saveDesignFile } from "../library/save-file.ts";
import "./share.css";

/** Chat, mail and issue trackers carry a link of this length whole. */
const SAFE_LENGTH = 2000;

async function makeLink(): Promise<string> {
  const fragment = await runTask<typeof import("./link.task.ts")>("link", (await settled()).text);
  return `${location.origin}${location.pathname}#${fragment}`;
}

/** False where the clipboard is refused, or missing as it is over plain HTTP. */
async function copy(link: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    return false;
  }
}

/** Makes the design's link and copies it. */
export function ShareDialog(): ReactElement {
  const [link, setLink] = useState("");
  const [copied, setCopied] = useState<boolean | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const long = link.length > SAFE_LENGTH;
  const files = Object.keys(useAnalysis().design.files ?? {});
  const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);

  useEffect(() => {
    makeLink().then(
      async (made) => {
        setLink(made);
        setCopied(await copy(made));
      },
      (error: Error) => setFailure(error.message),
    );
  }, []);

  return (
    <Dialog
      title="Share this design"
      description="The link holds the whole design, and no server sees it. Whoever opens it gets a copy of their own."
      footer={
        <>
          <Button variant={long || failure ? "primary" : "default"} onClick={() => saveDesignFile()}>
            Download the design file
          </Button>
          <Button variant={long ? "default" : "primary"} disabled={!link} onClick={() => copy(link).then(setCopied)}>
            Copy link
          </Button>
        </>
      }
    >
      <input
        className="input mono share-link"
        aria-label="Link"
        readOnly
        placeholder="Packing the design…"
        value={link}
        onFocus={(event) => event.target.select()}
        onClick={(event) => event.currentTarget.select()}
      />
      <p className="share-facts">
        <span role="status" data-copied={copied}>
          {copied && <Check size={15} aria-hidden />}
          {copied ? "Link copied" : copied === false && "Select the link and copy it."}
        </span>
        {link && <span className="muted">{link.length.toLocaleString("en")} characters</span>}
      </p>
      {failure && <p className="library-failure">{failure}</p>}
      {files.length > 0 && <p className="muted share-note">It carries the text of {files.join(", ")}.</p>}
      {long && <p className="share-long">Chat and mail programs may cut a link this long. The file is safer.</p>}
      {local && (
        <p className="muted share-note">
          This address works on your computer only. Others can paste the link into any Topoform to open it.
        </p>
      )}
    </Dialog>
  );
}
