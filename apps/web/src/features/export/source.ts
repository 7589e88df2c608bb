import { useSession } from "../library/session.ts";
import type { Source } from "./prepared.ts";

/** A text of the open design, with that design's baseline. */
export function withBaseline(text: string): Source {
  return { text, baseline: useSession.getState().notes.baseline?.text ?? null };
}
