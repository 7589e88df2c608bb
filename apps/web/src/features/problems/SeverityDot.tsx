import type { Problem } from "@topoform/model";
import type { ReactNode } from "react";
import { worst } from "./lookup.ts";

/** A dot in the colour of the worst of some problems; nothing, if there are none. */
export function SeverityDot({ problems }: { problems: Problem[] }): ReactNode {
  const severity = worst(problems);
  return severity ? <span className={`dot ${severity}`} role="img" aria-label={severity} /> : null;
}
