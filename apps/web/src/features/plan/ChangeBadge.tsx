import type { ReactNode } from "react";
import { useReviewed } from "../review/placing.ts";
import { useChanges } from "./changes.ts";
import { EFFECT_WORDS } from "./effects.ts";
import "./effect.css";

const MOST_REASONS = 8;

/** The worst that the plan under review, or else the edits, do to a card's `of` machines or to a rail. */
export function ChangeBadge({ id, of = 1 }: { id: string; of?: number }): ReactNode {
  const edited = useChanges(({ byItem }) => byItem.get(id));
  const reviewed = useReviewed(({ byItem }) => byItem.get(id));
  const changes = reviewed === null ? edited : reviewed;
  const [worst] = changes ?? [];
  if (!changes || !worst) return null;
  const { label, tone } = EFFECT_WORDS[worst.effect];
  const reasons = changes.slice(0, MOST_REASONS).map(({ name, reasons }) => `${name}: ${reasons.join("; ")}`);
  const count = new Set(changes.filter(({ effect }) => effect === worst.effect).map(({ key }) => key)).size;
  const share = count < of ? `: ${count} of ${of}` : "";
  return (
    <span className="plan-effect" data-tone={tone} title={reasons.join("\n")}>
      {worst.effect === "create" && worst.kind === "machine" ? `${count} new` : label + share}
    </span>
  );
}
