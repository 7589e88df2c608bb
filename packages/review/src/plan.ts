import { parsePlan, ReviewError } from "./recognise.ts";
import { at, isRecord, type Json, listOf } from "./values.ts";

/** `other` is an action that a later release of the tool may bring. */
export type Action = "none" | "create" | "update" | "replace" | "delete" | "forget" | "other";

/** One managed resource of a plan, changed or not. Its values may be secrets: `judge.ts` says which can be shown. */
export interface Resource {
  address: string;
  /** The address of its module instance; empty in the root module. */
  module: string;
  type: string;
  name: string;
  index: Json;
  action: Action;
  before: Json;
  after: Json;
  /** Its entry in `resource_changes`, if it has one. */
  entry: Json;
}

export interface Plan {
  json: Record<string, Json>;
  resources: Resource[];
  /** The entries of `resource_drift`, by address. */
  drift: Map<Json, Json>;
}

const ACTIONS = new Map<string, Action>([
  ["no-op", "none"],
  ["create", "create"],
  ["update", "update"],
  ["delete", "delete"],
  ["delete,create", "replace"],
  ["create,delete", "replace"],
  ["forget", "forget"],
  ["forget,create", "create"],
  ["create,forget", "create"],
]);

function damaged(place: string): ReviewError {
  return new ReviewError(`The plan is damaged at ${place}. Pass the output of \`tofu show -json tfplan\`, unedited.`);
}

function changed(entry: Json, position: number): Resource {
  const { address, module_address: module, type, name, index, change } = isRecord(entry) ? entry : {};
  const { actions, before, after } = isRecord(change) ? change : {};
  const action = ACTIONS.get(listOf(actions).join()) ?? "other";
  const lacksValues =
    (["update", "replace", "delete"].includes(action) && !isRecord(before)) ||
    (action === "update" && !isRecord(after));
  if (typeof address !== "string" || typeof type !== "string" || !Array.isArray(actions) || lacksValues) {
    throw damaged(`resource_changes[${position}]`);
  }
  return { address, module: `${module ?? ""}`, type, name: `${name}`, index, action, before, after, entry };
}

/** The managed resources of a state's module and of those within it, each with its module's address. */
export function* stateResources(module: Json): Generator<[module: string, resource: Record<string, Json>]> {
  for (const resource of listOf(at(module, "resources"))) {
    if (isRecord(resource) && resource.mode === "managed") yield [`${at(module, "address") ?? ""}`, resource];
  }
  for (const child of listOf(at(module, "child_modules"))) yield* stateResources(child);
}

/** Reads the output of `tofu show -json`. What `-target` left out is taken from the state, as unchanged. */
export function readPlan(text: string): Plan {
  const json = parsePlan(text);
  if (!Array.isArray(json.resource_changes ?? [])) throw damaged("resource_changes");
  const resources = listOf(json.resource_changes).flatMap((entry, position) =>
    at(entry, "mode") === "data" ? [] : changed(entry, position),
  );
  const listed = new Set<Json>(resources.map(({ address }) => address));
  for (const [module, held] of stateResources(at(json, "prior_state", "values", "root_module"))) {
    // Terraform 0.12 leaves the module and the index out of these addresses.
    if (listed.has(held.address) || json.format_version === "0.1") continue;
    const { address, type, name, index, values } = held;
    const entry = { change: { before_sensitive: held.sensitive_values } };
    const names = { address: `${address}`, module, type: `${type}`, name: `${name}`, index };
    resources.push({ ...names, action: "none", before: values, after: values, entry });
  }
  const drift = new Map(listOf(json.resource_drift).map((entry) => [at(entry, "address"), at(entry, "change")]));
  return { json, resources, drift };
}

/** The names of the module calls that lead to a resource. */
export function callsOf({ module }: Resource): string[] {
  const steps = module.replace(/\["(?:[^"\\]|\\.)*"\]|\[\d+\]/g, "").split(".");
  return steps.filter((_, position) => position % 2 === 1);
}

/** By address, the blocks of a module of the configuration. */
const BLOCKS = new WeakMap<object, Map<Json, Json>>();

/** A resource's block in the configuration, unless it has left that. */
export function blockOf(plan: Plan, resource: Resource): Json {
  const path = callsOf(resource).flatMap((call) => ["module_calls", call, "module"]);
  const list = listOf(at(plan.json, "configuration", "root_module", ...path, "resources"));
  const blocks = BLOCKS.get(list) ?? new Map(list.map((block) => [at(block, "address"), block]));
  BLOCKS.set(list, blocks);
  return blocks.get(`${resource.type}.${resource.name}`);
}

/** Marks of a resource's change, such as `after_unknown`, or those at a path within them. */
export function marksOf({ entry }: Resource, name: string, ...path: string[]): Json {
  return path.reduce((marks, step) => marks === true || at(marks, step), at(entry, "change", name));
}
