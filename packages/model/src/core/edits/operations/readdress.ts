import type { Analysis } from "../../analyse.ts";
import { valueAt } from "../../design/json.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Edit } from "../edit.ts";

/** The edits that drop a machine's address or MAC from `assigned`, which would keep it after its statement has gone. */
export function forgetValue({ design }: Analysis, { id }: Machine, value: string): Edit[] {
  const path = ["assigned", "machines", id];
  const line = valueAt(design, path);
  if (typeof line !== "string") return [];
  const without = (word: string): string =>
    word
      .split(",")
      .filter((part) => part.split("/")[0] !== value)
      .join(",");
  return [{ op: "set", path, value: line.split(" ").map(without).join(" ") }];
}
