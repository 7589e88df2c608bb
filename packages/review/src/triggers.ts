import type { Resource } from "./plan.ts";
import type { Known } from "./things.ts";
import { at, isRecord, isSame, type Json } from "./values.ts";

function triggersIn(values: Json): Record<string, Json> {
  try {
    const triggers: Json = JSON.parse(`${at(values, "triggers_replace")}`);
    return isRecord(triggers) ? triggers : {};
  } catch {
    return {};
  }
}

/** An export keeps a resource's triggers as JSON in a `terraform_data` that is named after it. Gives those that change. */
export function changedTriggers({ type, name, index }: Resource, neighbours: Known[]): string[] {
  const isNamedAfter = (trigger: string): boolean =>
    (name === "this" ? type : `${type}_${name}`).endsWith(`_${trigger}`);
  const watcher = neighbours.find(
    ({ resource }) => resource.type === "terraform_data" && resource.index === index && isNamedAfter(resource.name),
  )?.resource;
  const [old, next] = [triggersIn(watcher?.before), triggersIn(watcher?.after)];
  return Object.keys(next).filter((trigger) => !isSame(old[trigger], next[trigger]));
}
