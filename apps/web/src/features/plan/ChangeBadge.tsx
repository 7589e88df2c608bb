import type { ReactElement } from "react";
import { useChanges } from "./changes.ts";
import { EFFECT_WORDS } from "./effects.ts";
import "./effect.css";

const MOST_REASONS = 8;

/** The worst that the edits do to a node's machines. */
export function ChangeBadge({ node }: { node: string }): ReactElement | null {
  const changes = useChanges(({ byNode }) => byNode.get(node));
  const [worst] = changes ?? [];
  if (!changes || !worst) return null;
  const { label, tone } = EFFECT_WORDS[worst.effect];
  const reasons = changes.slice(0, MOST_REASONS).map(({ name, reasons }) => `${name}: ${reasons.join("; ")}`);
  const count = changes.filter(({ effect }) => effect === worst.effect).length;
  return (
    <span className="plan-effect" data-tone={tone} title={[...reasons, "The Plan view says more."].join("\n")}>
      {worst.effect === "create" ? `${count} new` : label}
    </span>
  );
}
