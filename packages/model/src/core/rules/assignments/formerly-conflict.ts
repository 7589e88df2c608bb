import { SECTIONS } from "../../design/keys.ts";
import { own } from "../../resolve/maps.ts";
import { type Rule, remove, set, suggest } from "../support/index.ts";

export const formerlyConflict: Rule = {
  id: "formerly-conflict",
  severity: "error",
  explanation:
    "A key in `formerly` is in use again, or two items claim it. OpenTofu cannot move something to two places, or away from an address that is still declared. Apply the rename before using the old key again.",
  *check({ design }) {
    for (const section of SECTIONS) {
      const items: Record<string, { formerly?: string[] }> = design[section] ?? {};
      const heirs = new Map<string, string>();
      for (const key of Object.keys(items)) {
        const formerly = items[key]?.formerly;
        if (!formerly) continue;
        for (const former of new Set(formerly)) {
          const rival = heirs.get(former);
          heirs.set(former, key);
          if (rival === undefined && !own(items, former)) continue;
          const path = [section, key, "formerly"];
          const rest = formerly.filter((other) => other !== former);
          yield {
            path,
            message: `${section}.${key} was formerly ${former}, but ${rival ? `so was ${rival}` : "that key is in use"}.`,
            fixes: [suggest(`Take ${former} out of formerly`, rest.length > 0 ? set(path, rest) : remove(path))],
          };
        }
      }
    }
  },
};
