import type { Rule } from "../support/index.ts";
import { nameOf } from "./sharing.ts";

export const environmentUnread: Rule = {
  id: "environment-unread",
  severity: "warning",
  explanation:
    "Another environment of the file has a fault, so the checks against it may miss something. `topoform check` lists the problems of every environment.",
  check: ({ neighbours }) =>
    neighbours.flatMap((other) =>
      other.fault === null || other.key === null
        ? []
        : { path: ["environments", other.key], message: `In ${nameOf(other)}: ${other.fault}` },
    ),
};
