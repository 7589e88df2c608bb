import type { ReviewSection } from "@topoform/exporters";
import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Question } from "../library/ask.ts";
import "./export.css";

/** Shows what a design from a link would run, before its first download. */
export function ReviewDialog({ sections, agree }: Question & { sections: ReviewSection[] }): ReactElement {
  return (
    <Dialog
      wide
      title="Check what this design runs"
      description="It came from a link. Applying it trusts its author with your machines, so read this first."
      cancel="Cancel"
      footer={
        <Button variant="primary" onClick={agree}>
          I trust it: download
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className="export-review" aria-label="What it runs" tabIndex={0}>
        {sections.map(({ title, entries }) => (
          <div key={title}>
            <h3>{title}</h3>
            <dl>
              {entries.map(({ text, where }) => (
                <div key={text}>
                  <dt className="muted">{where.join(", ")}</dt>
                  <dd className="mono">{text}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </section>
    </Dialog>
  );
}
