import type { Rule } from "../support/rule.ts";

export const secretInDesign: Rule = {
  id: "secret-in-design",
  severity: "error",
  explanation:
    "A private key or a plain password is in the design, which travels in links and exports. Write `<<secret:NAME>>` instead: it becomes a sensitive input at apply time.",
};
