import type { Rule } from "../support/rule.ts";

export const versionUnsupported: Rule = {
  id: "version-unsupported",
  severity: "error",
  explanation: "`topoform` names a version of the format that this release cannot read.",
};
