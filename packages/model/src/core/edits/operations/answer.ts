import { toKey } from "../../design/keys.ts";
import type { Fix } from "../../problem.ts";
import type { Edit } from "../edit.ts";

/** What an import writes where its source does not tell. */
export const NOT_KNOWN = "unknown";

/** The edits of a fix that `asks`, with the answer as the new item's name and, made fit for one, as its key. */
export function answered({ edits }: Fix, name: string): Edit[] {
  const key = toKey(name);
  return edits.flatMap((edit): Edit[] => {
    if (edit.op !== "set") return [edit];
    if (edit.value === NOT_KNOWN) return [{ ...edit, value: key }];
    const path = [...edit.path.slice(0, -1), key];
    return [{ ...edit, path }, ...(key === name ? [] : [{ op: "set" as const, path: [...path, "name"], value: name }])];
  });
}
