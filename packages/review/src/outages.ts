import type { Finding } from "@topoform/exporters/costs";
import type { ReviewedChange, Thing } from "./things.ts";
import { at, type Json } from "./values.ts";

/** A thing that the apply affects. */
export interface Judged {
  thing: Thing;
  findings: Finding[];
  change: ReviewedChange;
}

function goesDown({ thing: [{ resource }, ...parts], findings }: Judged): boolean {
  if (resource.action === "delete") return false;
  const restarts = findings.some(({ effect }) => effect === "restart");
  const isLeftToUser =
    at(resource.after, "reboot_after_update") === false &&
    parts.every((part) => !part.rules.member || part.resource.action === "none");
  return (resource.action === "replace" && parts.length > 0) || (restarts && !isLeftToUser);
}

/** Marks the machines that the apply takes down together with others of their cluster, where a provider knows that. */
export function markOutages(judged: Judged[]): void {
  const clusters = new Map<Json, ReviewedChange[]>();
  for (const each of judged) {
    const member = each.thing.find(({ rules }) => rules.member);
    const cluster = member?.rules.member?.(member.resource.before).cluster;
    if (!cluster || !goesDown(each)) continue;
    const down = clusters.get(cluster) ?? [];
    down.push(each.change);
    clusters.set(cluster, down);
  }
  for (const down of [...clusters.values()].filter(({ length }) => length > 1)) {
    for (const change of down) {
      change.outage = true;
      change.warnings.push(
        `One apply takes down ${down.length} machines of a cluster at once. Apply it to one at a time, with -target.`,
      );
    }
  }
}
