import type { Change } from "@topoform/exporters";
import { type ReactElement, useState } from "react";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { plural } from "../../ui/words.ts";
import type { Question } from "../library/ask.ts";
import "./export.css";

function titleFor(changes: Change[] | null): string {
  if (!changes || changes.some(({ effect }) => effect === "unknown")) return "Applying this may destroy disks";
  if (changes.some(({ effect }) => effect === "refused")) return "Existing machines cannot take this change";
  return "Applying this takes a cluster down";
}

/** Names what an export would destroy or take down, and has the user accept that. Null: they could not be worked out. */
export function DataLossDialog({ losses, agree }: Question & { losses: Change[] | null }): ReactElement {
  const baseline = useStore(({ notes }) => notes.baseline?.label);
  const [accepted, setAccepted] = useState(false);
  const disks = losses?.reduce((count, { lostDisks }) => count + lostDisks.length, 0);
  return (
    <Dialog
      title={disks ? `Applying this destroys ${plural(disks, "disk")}` : titleFor(losses)}
      description={
        losses
          ? `Compared with ${baseline}. OpenTofu's own plan may not show it.`
          : `Topoform cannot compare it with ${baseline}, which has too many errors.`
      }
      cancel="Cancel"
      footer={
        <Button variant="danger" disabled={!accepted} onClick={agree}>
          Download anyway
        </Button>
      }
    >
      {losses && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <ul className="export-losses" aria-label={disks ? "Disks that go" : "Changes"} tabIndex={0}>
          {losses.map(({ kind, key, name, lostDisks, reasons }) => (
            <li key={`${kind} ${key}`}>
              <strong className="mono">{lostDisks.join(", ") || name}</strong>
              <span className="muted">
                {lostDisks.length > 0 && `${name}: `}
                {reasons.join("; ")}
              </span>
            </li>
          ))}
        </ul>
      )}
      {[...new Set(losses?.flatMap(({ warnings }) => warnings))].map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      <label className="export-accept">
        <input type="checkbox" checked={accepted} onChange={(event) => setAccepted(event.target.checked)} />
        {disks ? `I accept losing the data on ${disks === 1 ? "this disk" : "these disks"}` : "I accept the risk"}
      </label>
    </Dialog>
  );
}
