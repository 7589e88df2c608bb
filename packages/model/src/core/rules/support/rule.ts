import type { Fix, Severity } from "../../problem.ts";
import type { Path, Platform } from "../../values.ts";
import type { Scene } from "./scene.ts";

/** What a rule reports. The engine makes a Problem of it. */
export interface Finding {
  message: string;
  path: Path;
  /** Where it is not the rule's own. */
  severity?: Severity;
  fixes?: Fix[];
  machines?: readonly { id: string }[];
  /** Places whose value the finding takes to be absent. If reading refused a value there, that is the one cause. */
  unless?: Path[];
}

export interface Rule {
  /** Public: designs accept warnings by it. */
  id: string;
  severity: Severity;
  /** What it finds, why that matters and what to do. It is the rule's entry in the manual. */
  explanation: string;
  /** Where it is not all of them. */
  platforms?: readonly Platform[];
  /** Absent where reading the file reports the rule. */
  check?: (scene: Scene) => Iterable<Finding>;
}
