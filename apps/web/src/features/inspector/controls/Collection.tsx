import type { ReactNode } from "react";
import { useAnalysis } from "../../../store/store.ts";
import { type ControlProps, Notes, Origin } from "../form/Frame.tsx";
import { mark } from "../form/focus.ts";
import { pathOf } from "../form/place.ts";
import { problemsOfWhole } from "../form/problems.ts";

/** The frame of a list or map: its label, its origin, its rows, and the problems that no row has. */
export function Collection({ place, label, bare, children }: ControlProps & { children: ReactNode }): ReactNode {
  const problems = problemsOfWhole(useAnalysis(), place);
  return (
    <div
      className={`inspector-collection ${bare ? "bare" : ""}`}
      data-at={mark(pathOf(place))}
      data-help={place.field.help}
    >
      {!bare && <span className="inspector-label">{label}</span>}
      {children}
      <Origin place={place} label={label} />
      <Notes problems={problems} />
    </div>
  );
}
