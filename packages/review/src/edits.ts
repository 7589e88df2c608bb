import {
  type ArgumentEdit,
  type Cost,
  describeDifference,
  isUnknown,
  matchingPattern,
  memberOf,
  type PlanValue,
} from "@topoform/exporters/costs";
import type { Edit, Rules } from "./rules.ts";
import { isBlank, isSame, isUnsettled, NOT_YET_KNOWN } from "./values.ts";

/**
 * The only arguments whose text is shown. Providers leave many secrets unmarked, and people put them in descriptions,
 * URLs and command lines, so the rest are said to change, and no more.
 */
const SHOWN = new Set(
  `name hostname type type_machine machine bios mode address gateway ip_address cidr mac_address bridge pool pool_id
  node_name target_node datastore_id storage format volume_type availability_zone flavor_name image_name size affinity
  scsi_hardware scsihw cpu_type`.split(/\s+/),
);

/** An edit in words: `memory 2 GiB → 4 GiB`. */
export function describe(
  path: string[],
  before: PlanValue,
  after: PlanValue,
  { label, unit }: Partial<Cost>,
  isForeign = false,
): string {
  // Deeper steps may be the keys of a sensitive map.
  const words = label ?? `${path[0]}`;
  if (after === NOT_YET_KNOWN) return `${words} may change: it is known only after the apply`;
  const hasText = [before, after].some((value) => value !== null && !["number", "boolean"].includes(typeof value));
  const isShown =
    !isForeign && (!hasText || SHOWN.has(path.at(-1) ?? "")) && (label !== undefined || path.length === 1);
  if (isShown) return describeDifference(words, { path, before, after }, unit);
  const isWhole = label !== undefined || path.length === 1;
  return `${words} ${isWhole && isBlank(before) ? "added" : isWhole && isBlank(after) ? "removed" : "changed"}`;
}

function isCollection(value: PlanValue): value is Record<string, PlanValue> {
  return typeof value === "object" && value !== null && !isUnknown(value);
}

/** The paths of the smallest parts in which two values differ. */
function differingPaths(before: PlanValue, after: PlanValue, path: string[]): string[][] {
  if (isSame(before, after)) return [];
  if (!isCollection(before) || !isCollection(after)) return [path];
  const keys = Object.keys(after).concat(Object.keys(before).filter((key) => !Object.hasOwn(after, key)));
  const within = keys
    .filter((key) => !isSame(before[key], after[key]))
    .flatMap((key) => differingPaths(memberOf(before, key), memberOf(after, key), [...path, key]));
  return within.length > 0 ? within : [path];
}

/** What the table says about the edits to these top-level arguments. `wanted` leaves out differences. */
export function editCosts(
  rules: Rules,
  edit: Edit,
  names: string[],
  wanted: (before: PlanValue, after: PlanValue) => boolean = () => true,
): (Cost & { reason: string })[] {
  const { before: old, after: next } = edit.resource;
  const valuesAt = (path: string[]): [PlanValue, PlanValue] => [
    path.reduce<PlanValue>(memberOf, old.values),
    path.reduce<PlanValue>(memberOf, next.values),
  ];
  const seen = new Set<string>();
  const leaves = names.flatMap((name) => differingPaths(...valuesAt([name]), [name]));
  return leaves.flatMap((leaf) => {
    const pattern = matchingPattern(leaf, rules);
    const path = pattern ? leaf.slice(0, pattern.split(".").length) : leaf;
    const dotted = path.join(".");
    if (seen.has(dotted) || !wanted(...valuesAt(leaf))) return [];
    seen.add(dotted);
    const [before, after] = valuesAt(path);
    if (rules.vital?.includes(dotted) && isUnsettled(after)) {
      return [
        { effect: "unknown", reason: `${path[0]} is known only after the apply, so its change cannot be judged` },
      ];
    }
    const { unlisted = "unknown" } = rules;
    const entry = pattern === undefined ? unlisted : rules.edits?.[pattern];
    const argument: ArgumentEdit = { ...edit, path: dotted, before, after, survives: () => true };
    const given = typeof entry === "function" ? entry(argument) : typeof entry === "string" ? { effect: entry } : entry;
    return [given ?? []]
      .flat()
      .map((cost: Cost) => ({ ...cost, reason: cost.reason ?? describe(path, before, after, cost, rules.isForeign) }));
  });
}
