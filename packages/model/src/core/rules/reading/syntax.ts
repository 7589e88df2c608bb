import type { Rule } from "../support/rule.ts";

export const syntax: Rule = {
  id: "syntax",
  severity: "error",
  explanation:
    "The file is not YAML or JSON, or a map has one key twice. Where YAML misreads a value, as in `name: {machine}` or `{ pin: 0-3,16-19 }`, the fix quotes it.",
};
