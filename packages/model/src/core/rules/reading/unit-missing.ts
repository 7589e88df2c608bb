import type { Rule } from "../support/rule.ts";

export const unitMissing: Rule = {
  id: "unit-missing",
  severity: "error",
  explanation: "A size is a bare number. 16 and 16384 both mean 16 GiB to someone, so every size carries its unit.",
};
