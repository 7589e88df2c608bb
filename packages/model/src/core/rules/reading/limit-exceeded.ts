import type { Rule } from "../support/rule.ts";

export const limitExceeded: Rule = {
  id: "limit-exceeded",
  severity: "error",
  explanation:
    "The file is larger than 8 MiB, nests deeper than 64 levels, has aliases that expand past the file limit, or has more than 5,000 machines or 1,000 networks. What a count multiplies has limits too: disks, interfaces, firewall rules, settings and files.",
};
