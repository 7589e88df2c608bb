import type { Change } from "@topoform/exporters";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Notes } from "../../store/open-document.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { plural } from "../../ui/words.ts";
import type { Question } from "../library/ask.ts";
import { comparedWith, EARLIER_WORDS, predatesExport, unseenWords } from "../plan/baseline.ts";
import type { Comparison } from "../plan/compare.ts";
import "./export.css";

interface Props extends Question {
  losses: Comparison;
  /** As they were for the comparison. */
  notes: Notes;
  onApplied(): void;
}

function disksIn(changes: Change[]): number {
  return changes.reduce((count, { lostDisks }) => count + lostDisks.length, 0);
}

function titleFor(sure: Change[], all: Change[]): string {
  const disks = disksIn(all);
  if (disks > 0)
    return `Applying this ${disks === disksIn(sure) ? "destroys" : "may destroy"} ${plural(disks, "disk")}`;
  if (all.some(({ effect }) => effect === "unknown")) return "Applying this may destroy disks";
  if (all.some(({ effect }) => effect === "refused")) return "Existing machines cannot take this change";
  return "Applying this takes a cluster down";
}

function Losses({ changes, title }: { changes: Change[]; title?: string }): ReactNode {
  if (changes.length === 0) return null;
  const label = title ?? (disksIn(changes) > 0 ? "Disks that go" : "Changes");
  return (
    <>
      {title && <h3 className="export-doubt">{title}</h3>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul className="export-losses" aria-label={label} tabIndex={0}>
        {changes.map(({ kind, key, name, effect, lostDisks, reasons }) => (
          <li key={`${kind} ${key} ${effect} ${lostDisks}`}>
            <strong className="mono">{lostDisks.join(", ") || name}</strong>
            <span className="muted">
              {lostDisks.length > 0 && `${name}: `}
              {reasons.join("; ")}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Names what an export would destroy or take down, and has the user accept that. */
export function DataLossDialog({ losses: { changes, unseen, earlier }, notes, agree, onApplied }: Props): ReactElement {
  const [accepted, setAccepted] = useState(false);
  const all = [...changes, ...unseen, ...earlier];
  const disks = disksIn(all);
  return (
    <Dialog
      title={titleFor(changes, all)}
      description={`${comparedWith(notes)} OpenTofu's own plan may not show it.`}
      cancel="Cancel"
      footer={
        <>
          {(earlier.length > 0 || predatesExport(notes)) && (
            <Button onClick={onApplied}>I applied my last export</Button>
          )}
          <Button variant="danger" disabled={!accepted} onClick={agree}>
            Download anyway
          </Button>
        </>
      }
    >
      <Losses changes={changes} />
      <Losses changes={unseen} title={unseenWords(notes)} />
      <Losses changes={earlier} title={EARLIER_WORDS} />
      {[...new Set(all.flatMap(({ warnings }) => warnings))].map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      <label className="export-accept">
        <input type="checkbox" checked={accepted} onChange={(event) => setAccepted(event.target.checked)} />
        {disks ? `I accept losing the data on ${disks === 1 ? "this disk" : "these disks"}` : "I accept the risk"}
      </label>
    </Dialog>
  );
}
