import type { Change } from "@topoform/exporters";
import type { Review } from "@topoform/review";
import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { reveal } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { plural } from "../../ui/words.ts";
import { fit } from "../canvas/camera.ts";
import { ChangeList } from "../plan/ChangeList.tsx";
import { worstFirst } from "../plan/effects.ts";
import { useReviewed } from "./placing.ts";
import "./review.css";

function verdictOf({ changes, isEmpty }: Review): { tone: string; words: string } {
  const disks = changes.flatMap(({ lostDisks }) => lostDisks).length;
  const has = (effect: Change["effect"]): boolean => changes.some((change) => change.effect === effect);
  if (has("data-loss"))
    return { tone: "error", words: disks ? `It destroys ${plural(disks, "disk")}.` : "It loses data." };
  if (has("unknown")) return { tone: "error", words: "Some of it cannot be judged, and may cost a disk." };
  if (has("refused")) return { tone: "error", words: "Some of it cannot be applied." };
  if (changes.length > 0)
    return { tone: "note", words: `It changes ${plural(changes.length, "thing")}, and destroys no disk.` };
  return { tone: "ok", words: isEmpty ? "It changes nothing." : "It changes nothing that runs." };
}

function Findings({ review }: { review: Review }): ReactNode {
  const paths = useReviewed((placing) => placing.paths);
  const { tone, words } = verdictOf(review);
  const unjudged = review.changes.filter(({ effect }) => effect === "unknown");
  const showing = (change: Change): (() => void) | undefined => {
    const path = paths?.get(change);
    return path && (() => reveal(path));
  };
  return (
    <>
      <p className="review-verdict" data-tone={tone} role="status">
        {words}
        {tone === "error" && unjudged.length > 0 && ` Not judged: ${plural(unjudged.length, "change")}.`}
      </p>
      <ChangeList changes={worstFirst(review.changes.filter(({ effect }) => effect !== "unknown"))} showing={showing} />
      {unjudged.length > 0 && (
        <section className="plan-part" aria-label="Could not be judged">
          <h3>Could not be judged</h3>
          <ChangeList changes={unjudged} showing={showing} />
        </section>
      )}
      {review.notes.map((note) => (
        <p key={note} className="review-note muted">
          {note}
        </p>
      ))}
    </>
  );
}

/** What a real plan does, beside the canvas that shows where. */
export function ReviewPanel(): ReactNode {
  const review = useStore((state) => state.review);
  // The panel has taken some of the canvas's width.
  useEffect(() => void (review && fit()), [review]);
  if (!review) return null;
  return (
    <div className="review">
      <div className="plan-bar">
        <h2 title={review.name}>Review of {review.name}</h2>
        <IconButton
          className="plan-push"
          icon={X}
          label="Close the review"
          size="small"
          onClick={() => useStore.setState({ review: null })}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="plan-scroll" tabIndex={0}>
        <Findings review={review} />
        <p className="review-note muted">It shows the plan as it was made. Edits to the design do not change it.</p>
        {review.importInstead && (
          <Button size="small" onClick={review.importInstead}>
            Import as a new design
          </Button>
        )}
      </div>
    </div>
  );
}

/** The review of a plan of which nothing can be drawn, and `why`. */
export function PlanReviewDialog({ name, review, why }: { name: string; review: Review; why: string }): ReactNode {
  return (
    <Dialog title={`Review of ${name}`} description={`It cannot be drawn. ${why}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="plan-scroll review-alone" tabIndex={0}>
        <Findings review={review} />
      </div>
    </Dialog>
  );
}
