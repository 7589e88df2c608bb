import { GiB, KiB, MiB, sizeInWords } from "@topoform/model/light";
import { isCollection, isUnknown, memberOf, type PlanValue } from "../plan/plan.ts";
import type { Cost } from "./change.ts";

/** What is known so far about the resources that values may come from. */
export interface Sources {
  /** The new address of each resource that stays, by its old one. */
  moved: ReadonlyMap<string, string>;
  /** The new name of each input that is named after something, by its old one. */
  inputs: ReadonlyMap<string | undefined, string | undefined>;
  /** The addresses of the resources that are made anew. */
  renewed: ReadonlySet<string>;
}

export interface Difference {
  path: string[];
  before: PlanValue;
  after: PlanValue;
}

/** The smallest parts in which two values differ. An unknown also differs if what it comes from is made anew. */
export function differences(before: PlanValue, after: PlanValue, sources: Sources, path: string[] = []): Difference[] {
  if (isCollection(before) && isCollection(after) && Array.isArray(before) === Array.isArray(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) =>
      differences(memberOf(before, key), memberOf(after, key), sources, [...path, key]),
    );
  }
  if (!isUnknown(before) || !isUnknown(after)) return before === after ? [] : [{ path, before, after }];
  const [old, next] = [before.$unknown, after.$unknown];
  const same =
    old.recipe === next.recipe &&
    next.sources.every(([address, name], at) => {
      const [earlier = "", earlierName] = old.sources[at] ?? [];
      if (address === "var") return earlier === address && (sources.inputs.get(earlierName) ?? earlierName) === name;
      return (sources.moved.get(earlier) ?? earlier) === address && !sources.renewed.has(address);
    });
  return same ? [] : [{ path, before, after }];
}

const BYTES = { B: 1, KiB, MiB, GiB };

function shown(value: PlanValue, unit: Cost["unit"]): string | null {
  if (value === null) return "none";
  if (typeof value === "number" && unit) return sizeInWords(value * BYTES[unit]);
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) {
    return shown(value.join(", ") || null, unit);
  }
  return typeof value === "object" || /^.{81}|\n/.test(String(value)) ? null : String(value);
}

/** An edit in words: `memory 2 GiB → 4 GiB`. */
export function describeDifference(label: string, { before, after }: Difference, unit?: Cost["unit"]): string {
  const [old, next] = [shown(before, unit), shown(after, unit)];
  if (old !== null && next !== null) return `${label} ${old} → ${next}`;
  return `${label} ${before === null ? "added" : after === null ? "removed" : "changed"}`;
}
