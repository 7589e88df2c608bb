import {
  type Cost,
  type Effect,
  type Finding,
  isAtLeast,
  matchingPattern,
  memberOf,
  type PlannedResource,
  type PlanObject,
  type PlanValue,
} from "@topoform/exporters/costs";
import { describe, editCosts } from "./edits.ts";
import { marksOf, type Resource } from "./plan.ts";
import type { Edit, Rules } from "./rules.ts";
import {
  at,
  HIDDEN,
  hasMark,
  isBlank,
  isRecord,
  isSame,
  isUnsettled,
  listOf,
  marksAnything,
  planValue,
} from "./values.ts";

/** A resource that changes, in its place. */
export interface Case {
  resource: Resource;
  rules: Rules;
  /** Its own name, and that of the thing that it is or is part of. Neither is sensitive. */
  name: string;
  subject: string;
  /** The same two before the apply, which lost disks are called by. */
  formerly: [name: string, subject: string];
  /** It is part of a thing that exists before and after the apply. */
  isPartOfOld: boolean;
  /** The names of the triggers that change, if the export's `terraform_data` makes it anew. */
  triggers(): string[];
}

/** Worth saying only where nothing else gives the cause. */
export const TRIGGERED = "it is made anew, as replace_triggered_by asks";

const FORCED = new Map([
  ["replace_because_tainted", "it is tainted, so it is made anew: if it works, run tofu untaint"],
  ["replace_by_request", "it is made anew as -replace asks"],
]);

const GONE = new Map([
  ["delete_because_no_resource_config", "it is no longer in the configuration"],
  ["delete_because_no_module", "its module is no longer in the configuration"],
  ["delete_because_count_index", "count no longer reaches it"],
  ["delete_because_each_key", "for_each no longer has its key"],
  ["delete_because_wrong_repetition", "its block gains or loses count or for_each"],
  ["delete_because_no_move_target", "it is moved to an address that the configuration lacks"],
]);

/** The top-level arguments that differ, or may. */
export function editedArguments(resource: Resource, { computed = "" }: Rules): string[] {
  const unknown = marksOf(resource, "after_unknown");
  const [before, after] = [
    isRecord(resource.before) ? resource.before : {},
    isRecord(resource.after) ? resource.after : {},
  ];
  const names = new Set<string>();
  for (const name in after) if (!isSame(before[name], after[name])) names.add(name);
  for (const name in before) if (!(name in after) && !isBlank(before[name])) names.add(name);
  if (isRecord(unknown)) for (const name in unknown) if (hasMark(unknown[name])) names.add(name);
  return [...names].filter((name) => name !== "id" && !computed.split(/\s+/).includes(name));
}

/** A resource as the cost tables take it. Only the arguments in `names` are converted, which is quicker. */
function planned(resource: Resource, side: "before" | "after", names: string[], hide: boolean): PlannedResource {
  const { address, type, name, [side]: raw } = resource;
  const values = { ...(isRecord(raw) && raw) } as PlanObject;
  for (const each in values) if (isBlank(values[each])) values[each] = null;
  for (const each of names) {
    const hidden = hide
      ? [marksOf(resource, "before_sensitive", each), marksOf(resource, "after_sensitive", each)]
      : [];
    values[each] = planValue(at(raw, each), side === "after" && marksOf(resource, "after_unknown", each), hidden);
  }
  return {
    address,
    formerly: [],
    mode: "managed",
    type,
    name,
    subject: null,
    values,
    computed: [],
    ignore: [],
    triggers: {},
    immutable: false,
    protected: false,
  };
}

/** The top-level arguments that hold a value which the plan marks as sensitive. */
function sensitiveArguments(resource: Resource): string[] {
  const names = new Set<string>();
  for (const marks of [marksOf(resource, "before_sensitive"), marksOf(resource, "after_sensitive")]) {
    if (marks === true) return Object.keys(Object.assign({}, resource.before, resource.after));
    if (!isRecord(marks)) continue;
    for (const name in marks) {
      if (!hasMark(marks[name])) continue;
      if ([resource.before, resource.after].some((side) => marksAnything(marks[name], at(side, name)))) names.add(name);
    }
  }
  return [...names];
}

function isUnfelt({ attached, replaced }: Rules): boolean {
  return attached === null && replaced === null;
}

function titleOf({ rules: { noun }, name, subject, resource }: Case): string {
  return name === subject || name === resource.address ? noun : `${noun} ${name}`;
}

/** On a new resource, what is unknown or newly unset is mostly the provider's to fill in, and no edit. */
function isStated(before: PlanValue, after: PlanValue): boolean {
  return !isUnsettled(after) && after !== null && Boolean(before || after);
}

/** The words for an edit that forces a replacement. Past its first step, a path may hold a secret key or set member. */
function forcingEdit(path: string[], { resource }: Edit, rules: Rules): string {
  const [before, after] = [resource.before, resource.after].map(({ values }) =>
    path.reduce<PlanValue>(memberOf, values),
  );
  const pattern = matchingPattern(path, rules) ?? "";
  const listed = pattern.split(".").length === path.length ? rules.edits?.[pattern] : undefined;
  const isOfBlock = !rules.isForeign && path.length > 2 && /^\d+$/.test(`${path.at(-2)}`) && path.length % 2 === 1;
  const label = isOfBlock ? `${path[0]}.${path.at(-1)}` : undefined;
  const words = typeof listed === "object" && listed?.label ? listed : { label };
  return describe(path, before ?? null, after ?? null, words, rules.isForeign);
}

function whyReplaced(found: Case, edit: Edit, edited: string[]): string[] {
  const { resource, rules } = found;
  const whose = found.name === found.subject ? "" : `${titleOf(found)}: `;
  const forced = FORCED.get(`${at(resource.entry, "action_reason")}`);
  if (forced) return [whose + forced];
  const paths = listOf(at(resource.entry, "change", "replace_paths")).map((path) => listOf(path).map(String));
  const forcing = paths.map((path) => `${whose}${forcingEdit(path, edit, rules)}, which makes it anew`);
  if (forcing.length > 0) return forcing;
  const edits = editCosts(rules, edit, edited, isStated).filter(({ replaces, reason }) => replaces && reason);
  const words: Record<string, string> = { generation: `${whose}its generation changes`, ...rules.triggers };
  const triggered = found.triggers().flatMap((name) => (Object.hasOwn(words, name) ? `${words[name]}` : []));
  const reasons = [...edits.map(({ reason }) => reason), ...triggered];
  const isTriggered = at(resource.entry, "action_reason") === "replace_by_triggers";
  return reasons.length > 0 ? reasons : [whose + (isTriggered ? TRIGGERED : "it is made anew")];
}

function attachment(found: Case, resource: PlannedResource, added: boolean): Cost[] {
  const { attached = "live" } = found.rules;
  const cost = typeof attached === "function" ? attached(resource, added) : attached && { effect: attached };
  return cost ? [{ reason: `${titleOf(found)} ${added ? "added" : "removed"}`, ...cost }] : [];
}

/** Names the disks that a machine's own resource holds. */
function goingAlong(lostDisks: string[]): Cost[] {
  const names = lostDisks.flatMap((disk) => /^@(.+)/.exec(disk)?.[1] ?? []);
  const reason = names.length > 1 ? `disks ${names.join(", ")} go with it` : `disk ${names[0]} goes with it`;
  return names.length > 0 ? [{ effect: "data-loss", reason }] : [];
}

function removal(found: Case, before: PlannedResource): Cost[] {
  const { resource, rules } = found;
  const why = at(resource.entry, "deposed")
    ? "it is left over from a replacement that failed"
    : GONE.get(`${at(resource.entry, "action_reason")}`);
  const reason = `${titleOf(found)} removed${why && found.name === found.subject ? `: ${why}` : ""}`;
  const lostDisks = rules.disks?.(before) ?? [];
  const also = rules.alsoOnRemoval?.(before, false) ?? [];
  if (lostDisks.length > 0) return [{ effect: "data-loss", reason, lostDisks }, ...goingAlong(lostDisks), ...also];
  if (found.isPartOfOld) return [...attachment(found, before, false), ...also];
  return isUnfelt(rules) ? also : [{ effect: rules.removed ?? "destroy", reason }, ...also];
}

function replacement(found: Case, edit: Edit, edited: string[]): Cost[] {
  const { rules, subject } = found;
  const { before } = edit.resource;
  const lostDisks = rules.disks?.(before) ?? [];
  const effect = lostDisks.length > 0 ? "data-loss" : rules.replaced === undefined ? "replace" : rules.replaced;
  // A resource whose renewal nobody feels may still carry an edit that somebody does.
  const own: Cost[] = effect
    ? whyReplaced(found, edit, edited).map((reason) => ({ effect, reason, lostDisks }))
    : editCosts({ ...rules, unlisted: "create" }, edit, edited, isStated).filter((cost) => cost.effect !== "create");
  return [
    ...own,
    ...goingAlong(lostDisks),
    ...(rules.alsoOnReplace?.(before, subject) ?? []),
    ...(rules.alsoOnRemoval?.(before, true) ?? []),
  ];
}

function costsOf(found: Case, edited: string[], hidden: string[]): Cost[] {
  const { resource, rules, subject } = found;
  const names = [...edited, ...hidden];
  const [before, after] = [
    planned(resource, "before", names, hidden.length > 0),
    planned(resource, "after", names, hidden.length > 0),
  ];
  const edit: Edit = { resource: { before, after }, subject, differs: (a, b) => !isSame(a, b) };
  if (resource.action === "create") return attachment(found, after, true);
  if (resource.action === "delete") return removal(found, before);
  if (resource.action === "replace") return replacement(found, edit, edited);
  if (edited.length === 0 && !rules.edits && !rules.unlisted) {
    return [{ effect: "unknown", reason: "it is updated, and the plan does not show how" }];
  }
  // An update where the table expects a replacement comes from a release of the provider that nobody has judged.
  const costs = editCosts(rules, edit, edited).map(
    (cost): Cost => (cost.effect === "replace" && rules.disks ? { ...cost, effect: "unknown" } : cost),
  );
  return [...costs, ...(rules.alsoOnUpdate?.(edit, costs) ?? [])];
}

function worst(costs: Cost[]): Effect {
  return costs.reduce<Effect>((most, { effect }) => (isAtLeast(effect, most) ? effect : most), "create");
}

/** The verdict comes from the real values, and its words from stand-ins for the sensitive ones. */
function discreetCosts(found: Case): Cost[] {
  const { resource, rules } = found;
  const edited = ["update", "replace"].includes(resource.action) ? editedArguments(resource, rules) : [];
  const [real, hidden] = [costsOf(found, edited, []), sensitiveArguments(resource)];
  if (hidden.length === 0 || real.length === 0) return real;
  const discreet = costsOf(found, edited, hidden);
  const lost = (costs: Cost[]): number => costs.flatMap(({ lostDisks = [] }) => lostDisks).length;
  if (worst(discreet) === worst(real) && lost(discreet) === lost(real)) return discreet;
  const lostDisks = lost(real) > 0 ? [`@${HIDDEN}`] : [];
  return [{ effect: worst(real), reason: `the reason rests on a sensitive value in ${hidden.join(", ")}`, lostDisks }];
}

/** What the apply really does by changing one resource. */
export function judge(found: Case): Finding[] {
  const {
    resource,
    rules,
    formerly: [name, subject],
  } = found;
  const finding = (effect: Effect, reason: string): Finding[] => [{ effect, reason, lostDisks: [] }];
  if (resource.action === "other")
    return finding("unknown", "the plan has an action for it that Topoform does not know");
  if (resource.action === "forget") return finding("live", `${titleOf(found)} leaves the state, and stays as it is`);
  if (resource.action === "create" && !found.isPartOfOld) {
    return isUnfelt(rules) ? [] : finding("create", `new ${rules.noun}`);
  }
  const diskName = (disk: string): string => (disk === "@" ? name : disk.replace(/^@/, () => `${subject}-`));
  return discreetCosts(found).map(({ effect, reason = "", lostDisks = [] }) => ({
    effect,
    reason: reason.replace(/\bNaN\b/g, "(not shown)"),
    lostDisks: lostDisks.map(diskName),
  }));
}
