import type { Change } from "@topoform/exporters";
import { ChevronDown, TriangleAlert } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { ago } from "../library/time.ts";
import { baselineMenu } from "./baseline-menu.ts";
import { useChanges } from "./changes.ts";
import { EFFECT_WORDS } from "./effects.ts";

const PAGE = 100;

/** The baseline, and each thing that the edits since then would change, with the reasons. */
export function ChangesPane(): ReactElement {
  const baseline = useStore(({ notes }) => notes.baseline);
  const { list, pending, obstacle } = useChanges();
  const [shown, setShown] = useState(PAGE);
  const warnings = [...new Set(list.flatMap((change) => change.warnings))];
  return (
    <section className="plan-changes" aria-label="Changes" aria-busy={pending}>
      <div className="plan-bar">
        <h2>Changes</h2>
        {list.length > 0 && <span className="pill">{list.length.toLocaleString("en")}</span>}
        <Menu
          className="plan-push"
          items={baselineMenu}
          label={
            <>
              Baseline <ChevronDown size={14} />
            </>
          }
        />
        {pending && <span className="library-bar" role="progressbar" aria-label="Comparing" />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="plan-scroll" tabIndex={0}>
        {baseline ? (
          <p className="muted">
            Compared with {baseline.label}, {ago(baseline.at)}.
          </p>
        ) : (
          <p className="plan-calm">
            <strong>Everything is new</strong>
            After your first export, this shows what each edit would do to the running machines: change them live,
            restart them, or lose a disk.
          </p>
        )}
        {obstacle && <p className="plan-calm">{obstacle}</p>}
        {baseline && !obstacle && !pending && list.length === 0 && (
          <p className="plan-calm">
            <strong>No changes</strong>
            Applying this export would touch nothing.
          </p>
        )}
        {warnings.map((warning) => (
          <p key={warning} className="plan-warning">
            <TriangleAlert size={15} aria-hidden /> {warning}
          </p>
        ))}
        <ul>
          {list.slice(0, shown).map((change) => (
            <ChangeItem key={`${change.kind} ${change.key} ${change.effect}`} change={change} />
          ))}
        </ul>
        {list.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
      </div>
    </section>
  );
}

function ChangeItem({ change }: { change: Change }): ReactElement {
  const { label, tone, help } = EFFECT_WORDS[change.effect];
  return (
    <li className="plan-change">
      <div>
        <strong>{change.name}</strong>
        {change.kind !== "machine" && <span className="muted">{change.kind}</span>}
        <span className="plan-effect plan-push" data-tone={tone} title={help}>
          {label}
        </span>
      </div>
      {change.reasons.map((reason) => (
        <p key={reason} className="plan-reason muted">
          {reason}
        </p>
      ))}
      {change.lostDisks.length > 0 && <p className="plan-lost">Destroys {change.lostDisks.join(", ")}</p>}
    </li>
  );
}
