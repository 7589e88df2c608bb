import { type PlanValue, type Unknown, unknownsIn } from "@topoform/exporters/costs";

/** A part of a plan, as it was parsed. */
export type Json = string | number | boolean | null | undefined | Json[] | { [key: string]: Json };

export function isRecord(value: Json): value is Record<string, Json> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What lies at a path, if anything does. */
export function at(value: Json, ...path: (string | number)[]): Json {
  let found = value;
  for (const step of path) {
    found = typeof found === "object" && found !== null ? (found as Record<string, Json>)[step] : undefined;
  }
  return found;
}

export function listOf(value: Json): Json[] {
  return Array.isArray(value) ? value : [];
}

/** Providers write null, "", [] and {} alike for what is not set. */
export function isBlank(value: Json | PlanValue): boolean {
  if (typeof value !== "object" || value === null) return value === undefined || value === null || value === "";
  return Array.isArray(value) ? value.length === 0 : Object.keys(value).length === 0;
}

/** Whether two values are equal. Most providers cannot tell a blank from false or 0, and write either. */
export function isSame(a: Json | PlanValue, b: Json | PlanValue): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null)
    return (!a || isBlank(a)) && (!b || isBlank(b));
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  const [old, next] = [a as Record<string, Json>, b as Record<string, Json>];
  for (const key in old) if (!isSame(old[key], next[key])) return false;
  for (const key in next) if (!(key in old) && !isSame(null, next[key])) return false;
  return true;
}

/** Whether a tree of marks, such as `after_unknown`, marks anything. */
export function hasMark(marks: Json): boolean {
  if (typeof marks !== "object" || marks === null) return marks === true;
  if (Array.isArray(marks)) return marks.some(hasMark);
  for (const key in marks) if (hasMark(marks[key])) return true;
  return false;
}

/** Whether a tree of marks covers any part of a value that is set. */
export function marksAnything(marks: Json, value: Json): boolean {
  if (typeof marks !== "object" || marks === null) return marks === true && !isBlank(value);
  return Object.entries(marks).some(([key, within]) => hasMark(within) && marksAnything(within, at(value, key)));
}

export const HIDDEN = "(sensitive)";

/** Stands for a value in the cost tables, which can compare it but not show it. */
class StandIn {
  readonly $unknown: Unknown["$unknown"];

  constructor(recipe: string, secret: boolean) {
    this.$unknown = { recipe, sources: [], secret };
  }

  toString(): string {
    return this.$unknown.secret ? HIDDEN : "(known after apply)";
  }
}

export const NOT_YET_KNOWN: Unknown = new StandIn("", false);

/** Whether any part of a value is known only after the apply. */
export function isUnsettled(value: PlanValue | undefined): boolean {
  return unknownsIn(value).includes(NOT_YET_KNOWN);
}

/** A value as the cost tables take it: "" and [] are null, and stand-ins take the place of what is unknown or `hidden`. */
export function planValue(value: Json, unknown: Json, hidden: Json[]): PlanValue {
  if (unknown === true) return NOT_YET_KNOWN;
  if (value === undefined || value === null || value === "") return null;
  if (typeof value !== "object") return hidden.includes(true) ? new StandIn(`${value}`, true) : value;
  const member = (key: string | number): PlanValue =>
    planValue(
      at(value, key),
      at(unknown, key),
      hidden.length > 0 ? hidden.map((marks) => marks === true || at(marks, key)) : hidden,
    );
  if (Array.isArray(value)) return value.length > 0 ? value.map((_, position) => member(position)) : null;
  const members: Record<string, PlanValue> = {};
  for (const key in value) members[key] = member(key);
  if (isRecord(unknown)) for (const key in unknown) members[key] ??= member(key);
  return members;
}
