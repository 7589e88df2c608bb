import type { PlatformTraits } from "../../platform-traits.ts";
import type { Fix, Severity } from "../../problem.ts";
import type { Path } from "../../values.ts";
import type { RuleContext } from "./context.ts";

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
  /** The platforms that it concerns, where that is not all of them. */
  on?: (platform: PlatformTraits) => boolean;
  /** It concerns only how a machine is built, so it does not hold for adopted ones. */
  whenBuilding?: true;
  /** Machines can run with this fault, so it is only a warning for adopted ones that are as they were imported. */
  livedWith?: true;
  /** Absent where reading the file reports the rule. */
  check?: (context: RuleContext) => Iterable<Finding>;
}

/** More for a rule to find, on one platform or in one type of cluster or machine. */
export interface RuleExtension {
  /** The rule's id. */
  extends: string;
  /** Added to the rule's entry in the manual. */
  explanation?: string;
  check?: Rule["check"];
}
