// A resource in a state, spelt as the plan that made it: without the provider's defaults, order and letter case, and
// with references where it has ids. What the state does not tell is taken to be as it was last exported.
import { isIgnored } from "../changes/resource-costs.ts";
import { isPlanObject, isUnknown, memberOf, type PlannedResource, type PlanValue, type Unknown } from "../plan/plan.ts";
import { below, pathsIn, type Roles, type StateFields } from "./fields.ts";
import { fingerprint } from "./read.ts";

/** The ids in a state, and the references that stand for them. */
export interface References {
  /** What a plan's plain reference to another resource is in the state, if that is there. */
  resolve(value: Unknown): { id: PlanValue; reference: Unknown } | undefined;
  /** The reference to whatever has an id. */
  to(id: PlanValue): Unknown | undefined;
}

export interface Reading {
  fields: StateFields;
  roles: Roles;
  references: References;
  /** The resource as it was last exported, if edits to its ignored arguments are to be judged by that. */
  ignoring: PlannedResource | undefined;
}

/** One value: in the state, in the new plan, and in the last export (or else the new plan again). */
interface Views {
  held: PlanValue;
  next: PlanValue;
  last: PlanValue;
}

function isEmpty(value: PlanValue): boolean {
  if (typeof value !== "object" || value === null) return !value;
  return !isUnknown(value) && Object.values(value).every(isEmpty);
}

function isReference({ $unknown: { recipe, sources } }: Unknown): boolean {
  return sources.length === 1 && sources[0]?.[1] === recipe;
}

function spelling(value: PlanValue, path: string, { fields, references }: Reading): string {
  const plain = isUnknown(value) ? references.resolve(value)?.id : value;
  return pathsIn(fields.caseless).has(path) ? String(plain).toLowerCase() : String(plain);
}

function text({ held, next, last }: Views & { held: Unknown }, { fields }: Reading): PlanValue {
  const { recipe, secret } = held.$unknown;
  if (secret) return last ?? next;
  const matches = (value: PlanValue): boolean =>
    typeof value === "string" && fingerprint(fields.stored?.(value) ?? value) === recipe;
  return [next, last].find(matches) ?? [last, next].find(isUnknown) ?? held;
}

function scalar({ held, next, last }: Views, path: string, reading: Reading): PlanValue {
  const { fields, roles, references } = reading;
  if (next === null && roles.get(path) === "computed") return last;
  const unset = fields.defaults?.[path];
  if (next === null && (unset === undefined ? isEmpty(held) : held === null || held === unset)) return null;
  if (held === null) return isEmpty(next) ? next : null;
  if (isUnknown(next) && !isReference(next)) return last ?? next;
  if (spelling(held, path, reading) === spelling(next, path, reading)) {
    return (isUnknown(next) && references.resolve(next)?.reference) || next;
  }
  return ((next === null || isUnknown(next) || isUnknown(last)) && references.to(held)) || held;
}

function list({ held, next, last }: Views & { held: PlanValue[] }, steps: string[], path: string, reading: Reading) {
  const [wanted = [], earlier = []] = [next, last].map((items) => (Array.isArray(items) ? items : []));
  const field = reading.fields.unordered?.[path];
  const at = (item: PlanValue, position: number, others: (items: PlanValue[]) => PlanValue | undefined): PlanValue => {
    const views = { held: item, next: others(wanted) ?? null, last: others(earlier) ?? null };
    return asPlanned(views, [...steps, String(position)], path, reading);
  };
  if (field === undefined) return held.map((item, position) => at(item, position, (items) => items[position]));
  const idOf = (item: PlanValue): string =>
    field === "" ? spelling(item, path, reading) : spelling(memberOf(item, field), below(path, field), reading);
  const order = wanted.map(idOf);
  const rank = (item: PlanValue): number => (order.includes(idOf(item)) ? order.indexOf(idOf(item)) : order.length);
  return held
    .toSorted((a, b) => rank(a) - rank(b))
    .map((item, position) =>
      // An item that matches none, such as one whose key the cloud chose, goes by its place.
      at(item, position, (items) => {
        const inPlace = items[position];
        const isOpen =
          inPlace !== undefined && (field === "" ? null : memberOf(inPlace, field)) === null && field !== "";
        return items.find((each) => idOf(each) === idOf(item)) ?? (isOpen ? inPlace : undefined);
      }),
    );
}

/** A value of the state, as a plan would have it. `steps` lead to it with list positions, and `path` without. */
export function asPlanned(views: Views, steps: string[], path: string, reading: Reading): PlanValue {
  const { held, next, last } = views;
  const { fields, roles, ignoring } = reading;
  const role = roles.get(path);
  if (!role) return last;
  if (ignoring && isIgnored(steps, ignoring) && !pathsIn(fields.followed).has(steps[0] ?? "")) {
    return pathsIn(fields.atLeast).has(path) && typeof last === "number" ? Math.max(Number(held) || 0, last) : last;
  }
  if (isUnknown(held)) return text({ held, next, last }, reading);
  if (Array.isArray(held)) {
    if (isUnknown(next) || (next === null && role === "computed")) return last ?? next;
    if (held.length === 0) return isEmpty(next) && Array.isArray(next) && next.length === 0 ? next : null;
    const items = list({ held, next, last }, steps, path, reading).filter((item) => item !== null);
    return items.length === 0 ? null : items;
  }
  if (!isPlanObject(held)) return scalar(views, path, reading);
  const names = new Set([next, last, held].flatMap((each) => (isPlanObject(each) ? Object.keys(each) : [])));
  const entries = [...names].flatMap((name) => {
    const inner = { held: memberOf(held, name), next: memberOf(next, name), last: memberOf(last, name) };
    const value = asPlanned(inner, [...steps, name], below(path, name), reading);
    return value === null ? [] : [[name, value] as const];
  });
  return entries.length === 0 && next === null && path !== "" ? null : Object.fromEntries(entries);
}
