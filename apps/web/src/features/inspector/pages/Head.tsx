import type { Path } from "@topoform/model";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { select } from "../../../store/navigation.ts";

interface HeadProps {
  title: string;
  /** What sort of thing it is. */
  kind?: string;
  /** The page above this one. */
  up?: { label: string; path: Path };
  /** Buttons. */
  children?: ReactNode;
}

/** The top of a page of the inspector. */
export function Head({ title, kind, up, children }: HeadProps): ReactNode {
  return (
    <div className="inspector-head">
      {up && (
        <button
          type="button"
          className="inspector-up"
          aria-label={`Back to ${up.label}`}
          onClick={() => select(up.path.length > 0 ? [up.path] : [])}
        >
          <ChevronLeft size={13} />
          {up.label}
        </button>
      )}
      <h2>
        {title} {kind && <span>{kind}</span>}
      </h2>
      {children}
    </div>
  );
}
