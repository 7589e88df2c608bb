import { useStore } from "../../store/store.ts";
import type { Source } from "./prepared.ts";

/** A text of the open design, with that design's baseline. */
export function withBaseline(text: string): Source {
  const { notes, environment } = useStore.getState();
  return { text, baseline: notes.baseline?.text ?? null, environment };
}

/** Whether a machine of the open design may have been applied. Only one that was drawn since it opened surely has not. */
export function mayBeRunning(machineId: string): boolean {
  const { document, notes, keeping } = useStore.getState();
  const records = (text = ""): boolean => text.includes(`${machineId}:`) || text.includes(`"${machineId}":`);
  // A baseline that was never locked has no line for its machines, so its node's key has to do.
  const { text: baseline = "" } = notes.baseline ?? {};
  const isUnlocked =
    !baseline.includes("assigned") && baseline.split(/[^\w-]+/).includes(machineId.split(".")[0] ?? "");
  return (
    keeping.file !== null || Boolean(notes.state) || isUnlocked || records(baseline) || records(document?.openedWith)
  );
}
