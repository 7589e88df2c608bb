import type { Rule } from "../support/rule.ts";

export const unknownKey: Rule = {
  id: "unknown-key",
  severity: "error",
  explanation:
    "A key that the format does not have. The fix renames it to the nearest known key. Keys that start with `x-` are yours: they are kept and ignored.",
};
