import { groupBy } from "@topoform/model";
import type { Plan, PlannedResource } from "./plan.ts";

export function subjectId({ kind, key }: { kind: string; key: string }): string {
  return `${kind}.${key}`;
}

/** The resources of each thing in a plan, by its id. */
export function resourcesBySubject({
  subjects,
  resources,
}: Plan): Map<string | null, Omit<PlannedResource, "subject">[]> {
  const ids = subjects.map(subjectId);
  const groups = groupBy(resources, ({ subject }) => ids[subject ?? -1] ?? null);
  return new Map([...groups].map(([id, own]) => [id, own.map(({ subject: _, ...resource }) => resource)]));
}
