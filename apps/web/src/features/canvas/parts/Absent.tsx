import type { Change } from "@topoform/exporters";
import type { ReactNode } from "react";
import { useChanges } from "../../plan/changes.ts";
import { EFFECT_WORDS } from "../../plan/effects.ts";
import { useReviewed } from "../../review/placing.ts";

const MOST_SHOWN = 8;

/** What has no card or rail to be marked on: things in the plan under review, or machines that only the state has. */
export function Absent(): ReactNode {
  const reviewed = useReviewed(({ absent }) => absent);
  const { changes, drift } = useChanges();
  const isExtra = ({ kind, key }: Change): boolean => kind === "machine" && drift.get(key)?.status === "extra";
  const absent = reviewed ?? changes.filter(isExtra);
  if (absent.length === 0) return null;
  return (
    <section className="canvas-absent" aria-label="Not in the design">
      <h2 className="eyebrow">{reviewed ? "In the plan" : "Running"}, and not in the design</h2>
      <ul>
        {absent.slice(0, MOST_SHOWN).map(({ kind, key, name, effect, reasons }) => (
          <li key={`${key} ${name} ${effect}`} title={`${name}: ${reasons.join("; ")}`}>
            <strong>{name}</strong>
            {kind !== "machine" && <span className="muted">{kind}</span>}
            <span className="plan-effect" data-tone={EFFECT_WORDS[effect].tone}>
              {EFFECT_WORDS[effect].label}
            </span>
          </li>
        ))}
      </ul>
      {absent.length > MOST_SHOWN && (
        <p className="muted">and {(absent.length - MOST_SHOWN).toLocaleString("en")} more</p>
      )}
    </section>
  );
}
