import type { ReactNode } from "react";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { partsOf, type SlotName } from "./feature.ts";

/** Shows what the features put in a slot. A part that crashes takes nothing else with it. */
export function Slot({ name }: { name: SlotName }): ReactNode {
  return partsOf(name).map((Part, index) => (
    <ErrorBoundary key={`${name}-${index}`}>
      <Part />
    </ErrorBoundary>
  ));
}
