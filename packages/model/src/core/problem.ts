import type { Edit } from "./edits/edit.ts";
import type { Path } from "./values.ts";

export type Severity = "error" | "warning" | "note";

export interface Fix {
  title: string;
  /** Safe fixes change no existing machine, so `check --fix` may apply them unasked. */
  safe: boolean;
  edits: Edit[];
  /** Set where it needs a name from the user: the question. `answered` gives the edits for the answer. */
  asks?: string;
}

/** A finding of one rule. */
export interface Problem {
  rule: string;
  severity: Severity;
  message: string;
  path: Path;
  /** From 1. Null until the problem is located in a text. */
  line: number | null;
  column: number | null;
  fixes: Fix[];
  /** Ids of the machines concerned (`web.1`), for "Show machines" and the cards' badges. */
  machines?: string[];
}
