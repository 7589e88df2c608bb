import type { Analysis, Edit, Machine } from "@topoform/model";
import { mayBeRunning } from "../../export/source.ts";
import { member } from "./place.ts";

/** The edits that have these machines placed afresh, but for those that may run somewhere already. */
export function placeAfresh({ design }: Analysis, machines: Machine[]): Edit[] {
  return machines.flatMap(({ id }): Edit[] => {
    const line = member(design.assigned?.machines, id);
    if (typeof line !== "string" || mayBeRunning(id)) return [];
    return [{ op: "set", path: ["assigned", "machines", id], value: line.replace(/ (?:host|pin)=\S+/g, "") }];
  });
}
