import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useAnalysis } from "../../../store/store.ts";
import { SeverityDot } from "../../problems/SeverityDot.tsx";
import { mark, useOpen } from "../form/focus.ts";
import { type Place, pathOf } from "../form/place.ts";
import { problemsWithin } from "../form/problems.ts";
import { Nested } from "../form/Section.tsx";

interface RowProps {
  place: Place;
  /** Names the open row for screen readers. */
  name: string;
  summary: ReactNode;
  /** Buttons for the row as a whole, shown while it is open. */
  tools: ReactNode;
  children: ReactNode;
}

/** One entry of a list or map in a single line, which opens into its form. */
export function Row({ place, name, summary, tools, children }: RowProps): ReactNode {
  const analysis = useAnalysis();
  const [open, setOpen] = useOpen(false, [pathOf(place)]);
  return (
    <fieldset className={`inspector-row ${open ? "open" : ""}`} aria-label={name} data-at={mark(pathOf(place))}>
      <button type="button" className="inspector-summary" aria-expanded={open} onClick={() => setOpen(!open)}>
        {summary}
        {!open && <SeverityDot problems={problemsWithin(analysis, place)} />}
        <ChevronRight size={13} className="inspector-chevron" />
      </button>
      {open && (
        <div className="inspector-row-body">
          <Nested value>{children}</Nested>
          <div className="inspector-row-tools">{tools}</div>
        </div>
      )}
    </fieldset>
  );
}
