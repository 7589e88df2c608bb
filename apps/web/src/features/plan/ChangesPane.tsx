import { ChevronDown } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useStore } from "../../store/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { DriftList } from "../drift/DriftList.tsx";
import { tab } from "../library/page.ts";
import { comparedWith, EARLIER_WORDS, markApplied, markCurrent, predatesExport, unseenWords } from "./baseline.ts";
import { baselineMenu } from "./baseline-menu.ts";
import { ChangeList } from "./ChangeList.tsx";
import { useChanges } from "./changes.ts";

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="plan-part" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** The baseline, and each thing that applying the design would change, with the reasons. */
export function ChangesPane(): ReactElement {
  const notes = useStore((state) => state.notes);
  const { changes, unseen, earlier, drift, pending, obstacle } = useChanges();
  const count = changes.length + unseen.length + earlier.length;
  const hasBaseline = Boolean(notes.state ?? notes.baseline);
  const differing = [...drift.values()].filter(({ status }) => status !== "same");
  const applied = (
    <Button size="small" onClick={() => markApplied(tab.design)}>
      I applied my last export
    </Button>
  );
  return (
    <section className="plan-changes" aria-label="Changes" aria-busy={pending}>
      <div className="plan-bar">
        <h2>Changes</h2>
        {count > 0 && <span className="pill">{count.toLocaleString("en")}</span>}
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
        {hasBaseline ? (
          <p className="muted">{comparedWith(notes)}</p>
        ) : (
          <p className="plan-calm">
            <strong>Everything is new</strong>
            After your first export, or once you drop a state on the page, this shows what each edit would do to the
            running machines: change them live, restart them, or lose a disk.
          </p>
        )}
        {predatesExport(notes) && (
          <div className="plan-aside">
            <p>This state is older than your last export. Once you have applied that, drop the new state here.</p>
            {applied}
          </div>
        )}
        {obstacle && <p className="plan-calm">{obstacle}</p>}
        {hasBaseline && !obstacle && !pending && count === 0 && (
          <p className="plan-calm">
            <strong>No changes</strong>
            Applying this export would touch nothing.
          </p>
        )}
        <ChangeList changes={changes} />
        {unseen.length > 0 && (
          <Part title={unseenWords(notes)}>
            <ChangeList changes={unseen} />
            <Button size="small" onClick={() => markCurrent(tab.design)}>
              The state is up to date
            </Button>
          </Part>
        )}
        {earlier.length > 0 && (
          <Part title={EARLIER_WORDS}>
            <ChangeList changes={earlier} />
            {!predatesExport(notes) && applied}
          </Part>
        )}
        {differing.length > 0 && (
          <Part title="Differs from what runs">
            <DriftList machines={differing} />
          </Part>
        )}
      </div>
    </section>
  );
}
