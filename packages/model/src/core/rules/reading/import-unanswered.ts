import { type Rule, remove, suggest } from "../support/index.ts";

export const importUnanswered: Rule = {
  id: "import-unanswered",
  severity: "error",
  explanation:
    "An imported configuration took a value or a count from something that was not at hand, such as a variable or another provider, or marked it sensitive. The design has a default in its place, such as no VLAN or another address, or lacks those resources. Import again with [the value](terraform.md#what-is-not-known), or state it in the design and delete the entry under `unanswered`.",
  *check({ design }) {
    for (const [resource, names] of Object.entries(design.unanswered ?? {})) {
      const path = ["unanswered", resource];
      yield {
        path,
        message: `The import could not tell ${names} of ${resource}, so the design may be wrong there. Import again with what it lacked, or put the design right and delete this entry.`,
        fixes: [suggest("Mark as settled", remove(path))],
      };
    }
  },
};
