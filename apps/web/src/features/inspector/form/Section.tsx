import { ChevronRight } from "lucide-react";
import { createContext, type ReactNode, use, useEffect } from "react";
import { useAnalysis } from "../../../store/store.ts";
import { SeverityDot } from "../../problems/SeverityDot.tsx";
import { useOpen } from "./focus.ts";
import { isMap, type Place, pathOf, shapeOf } from "./place.ts";
import { problemsWithin } from "./problems.ts";
import { written } from "./read.ts";

/** Whether the form is within a section or row. Only the outermost titles are headings. */
export const Nested = createContext(false);

/** Headings are in capitals, in which IPv4 would be misspelt. */
function spelt(title: string): ReactNode {
  return title.startsWith("IPv") ? <span className="inspector-as-spelt">{title}</span> : title;
}

function Title({ children }: { children: ReactNode }): ReactNode {
  return use(Nested) ? <div className="inspector-subtitle">{children}</div> : <h3 className="eyebrow">{children}</h3>;
}

/** A titled part of the inspector. */
export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="inspector-section" aria-label={title}>
      <Title>{spelt(title)}</Title>
      <Nested value>{children}</Nested>
    </fieldset>
  );
}

/** Folds stay as the user left them from one item to the next. */
const opened = new Map<string, boolean>();

interface FoldProps {
  title: string;
  /** What it hides. */
  places: Place[];
  openAtFirst?: boolean;
  children: ReactNode;
}

/** A section that starts closed, and then says how much it holds and whether any of that has a problem. */
export function Fold({ title, places, openAtFirst = false, children }: FoldProps): ReactNode {
  const analysis = useAnalysis();
  const memory = places.map((place) => shapeOf(pathOf(place))).join();
  const [open, setOpen] = useOpen(openAtFirst || opened.get(memory) === true, places.map(pathOf));
  useEffect(() => {
    if (!openAtFirst) opened.set(memory, open);
  }, [memory, open, openAtFirst]);

  const stated = places.flatMap((place) => {
    const value = written(analysis, pathOf(place));
    return isMap(value) && place.field.kind !== "data" ? Object.keys(value) : value === undefined ? [] : [""];
  });
  return (
    <fieldset className="inspector-section inspector-fold" aria-label={title}>
      <Title>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight size={13} className="inspector-chevron" />
          {spelt(title)}
          {!open && stated.length > 0 && <span className="inspector-count"> {stated.length} set</span>}
          {!open && <SeverityDot problems={places.flatMap((place) => problemsWithin(analysis, place))} />}
        </button>
      </Title>
      {open && <Nested value>{children}</Nested>}
    </fieldset>
  );
}
