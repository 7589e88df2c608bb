import type { Json, JsonObject } from "@topoform/model";
import { key, quoted } from "../targets/opentofu/strings.ts";
import { sortedEntries } from "./functions.ts";
import { isUnknown, type Plan, type PlannedResource, type PlanObject, type PlanValue } from "./plan.ts";

const AFTER_APPLY: PlanValue = { $unknown: { recipe: "", sources: [], secret: false } };

function managed(plan: Plan): PlannedResource[] {
  return plan.resources
    .filter((resource) => resource.mode === "managed")
    .sort((a, b) => Number(a.address > b.address) - Number(a.address < b.address));
}

function withComputed(resource: PlannedResource): PlanObject {
  return { ...Object.fromEntries(resource.computed.map((name) => [name, AFTER_APPLY])), ...resource.values };
}

function members(values: PlanObject, indent: string, mark: string): string {
  const entries = sortedEntries(values).map(([name, value]) => [key(name), value] as const);
  const width = Math.max(...entries.map(([name]) => name.length));
  const inner = indent + " ".repeat(mark.length);
  return entries
    .map(([name, value]) => `${indent}${mark}${name.padEnd(width)} = ${show(value, inner, mark)}\n`)
    .join("");
}

function show(value: PlanValue, indent: string, mark: string): string {
  if (isUnknown(value)) return value.$unknown.secret ? "(sensitive value)" : "(known after apply)";
  if (typeof value === "string") {
    const lines = value.split("\n");
    if (lines.length < 3 || lines.pop() !== "" || lines.some((line) => line.trim() === "EOT")) return quoted([value]);
    return `<<-EOT\n${lines.map((line) => `${line && `${indent}    ${line}`}\n`).join("")}${indent}EOT`;
  }
  if (value === null || typeof value !== "object" || Object.keys(value).length === 0) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (!Array.isArray(value)) return `{\n${members(value, inner, mark)}${indent}}`;
  const items = value.map((item) => `${inner}${mark}${show(item, inner + " ".repeat(mark.length), mark)},\n`);
  return `[\n${items.join("")}${indent}]`;
}

/** One planned value as OpenTofu would show it. */
export function planValueText(value: PlanValue): string {
  return show(value, "", "");
}

/** The plan laid out like `tofu plan`. */
export function planText(plan: Plan): string {
  const resources = managed(plan);
  if (resources.length === 0) return "No changes. The design creates nothing.\n";
  const blocks = resources.map(
    (resource) =>
      `  # ${resource.address} will be created\n  + resource "${resource.type}" "${resource.name}" {\n` +
      `${members(withComputed(resource), "      ", "+ ")}    }\n\n`,
  );
  return (
    "Topoform worked out this plan from the design. Resource actions are indicated with the following symbols:\n" +
    `  + create\n\nOpenTofu will perform the following actions:\n\n${blocks.join("")}` +
    `Plan: ${resources.length} to add, 0 to change, 0 to destroy.\n`
  );
}

/** The known parts: an unknown member is left out, and an unknown item is null. */
function known(value: PlanValue): Json {
  if (isUnknown(value)) return null;
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(known);
  return Object.fromEntries(
    sortedEntries(value).flatMap(([name, item]) => (isUnknown(item) ? [] : [[name, known(item)]])),
  );
}

/** True where a value is unknown, in the shape of the value. */
function unknownMarks(value: PlanValue): Json {
  if (value === null || typeof value !== "object" || isUnknown(value)) return isUnknown(value);
  if (Array.isArray(value)) return value.map(unknownMarks);
  const marks = sortedEntries(value).map(([name, item]) => [name, unknownMarks(item)] as const);
  return Object.fromEntries(marks.filter(([, mark]) => mark !== false));
}

/** The plan as a subset of OpenTofu's JSON plan. */
export function planJson(plan: Plan): JsonObject {
  const changes = managed(plan).map((resource) => {
    const values = withComputed(resource);
    const change = { actions: ["create"], after: known(values), after_unknown: unknownMarks(values) };
    return { address: resource.address, mode: "managed", type: resource.type, name: resource.name, change };
  });
  return { format_version: "1.2", resource_changes: changes };
}
