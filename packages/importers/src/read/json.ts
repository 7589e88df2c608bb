import { type Fields, fields, isFields, records, word } from "@topoform/model";
import { ImportError } from "../error.ts";
import { Attributes, MAX_NESTING, UNKNOWN, type Value } from "./attributes.ts";
import { nestFlatAttributes } from "./flat.ts";
import { emptyReading, type Reading, type Resource, resourceAt, withoutKeys } from "./resource.ts";

const member = (owner: unknown, key: string | number): unknown =>
  typeof owner === "object" && owner !== null && Object.hasOwn(owner, key) ? Reflect.get(owner, key) : undefined;

/** Reads a parsed plan (`tofu show -json PLAN`) or state (the file itself, or `tofu show -json`). */
export function readJson(json: unknown): Reading {
  const root = fields(json);
  if ("encrypted_data" in root) {
    throw new ImportError("This file is encrypted. Import the output of `tofu show -json` instead.");
  }
  if ("resource_changes" in root || "planned_values" in root) return readPlan(root);
  const reading = emptyReading("state");
  if (Array.isArray(root.resources)) reading.resources = records(root.resources).flatMap(stateInstances);
  else if (Array.isArray(root.modules)) reading.resources = records(root.modules).flatMap(oldStateInstances);
  else if ("format_version" in root) reading.resources = moduleValues(fields(root.values).root_module);
  else {
    throw new ImportError(
      "This JSON is neither a plan nor a state. Import a .tfstate file, or the output of `tofu show -json PLANFILE`.",
    );
  }
  return reading;
}

/**
 * Lays a plan's marks over a JSON value. They mirror it, with `true` at each place that is unknown (the first of them)
 * or sensitive (the second). A provider marks its password as sensitive even where none is set.
 */
export function toValue(json: unknown, marks: unknown[] = [], depth = 0): Value {
  if (marks[0] === true || (marks[1] === true && (json ?? "") !== "")) return UNKNOWN;
  checkDepth(depth);
  const child = (key: string | number): Value =>
    toValue(
      member(json, key),
      marks.map((mark) => member(mark, key)),
      depth + 1,
    );
  if (Array.isArray(json)) return json.map((_, index) => child(index));
  if (isFields(json)) {
    const attributes = new Attributes();
    for (const owner of [json, ...marks]) {
      for (const key of Object.keys(fields(owner)))
        if (!attributes.values.has(key)) attributes.values.set(key, child(key));
    }
    return attributes;
  }
  return typeof json === "string" || typeof json === "number" || typeof json === "boolean" ? json : null;
}

function checkDepth(depth: number): void {
  if (depth > MAX_NESTING) throw new ImportError(`Values are nested more than ${MAX_NESTING} deep.`);
}

function instance(address: string, json: unknown, marks: unknown[] = []): Resource[] {
  const attributes = toValue(fields(json), marks);
  const resource = resourceAt(address, attributes instanceof Attributes ? attributes : new Attributes());
  return resource ? [resource] : [];
}

/** A resource for something that a platform lists by name. Its address serves only in messages. */
export function listed(type: string, name: string, values: object): Resource {
  const attributes = toValue(values) as Attributes;
  return { address: name, module: "", data: false, type, label: name, key: null, attributes, references: [] };
}

function readPlan(root: Fields): Reading {
  const reading = emptyReading("plan-json");
  const found = new Map<string, Resource>();
  const priorData = moduleValues(fields(fields(root.prior_state).values).root_module).filter(({ data }) => data);
  for (const resource of [...priorData, ...moduleValues(fields(root.planned_values).root_module)]) {
    found.set(resource.address, resource);
  }
  for (const entry of records(root.resource_changes)) {
    if (entry.deposed) continue;
    const change = fields(entry.change);
    for (const resource of instance(word(entry.address), change.after, [
      change.after_unknown,
      change.after_sensitive,
    ])) {
      if (isFields(change.after)) found.set(resource.address, resource);
      else reading.destroyed.push(resource);
    }
  }
  const references = new Map<string, Configuration>();
  collectReferences(fields(root.configuration).root_module, "", references, 0);
  reading.resources = [...found.values()];
  for (const resource of reading.resources) Object.assign(resource, references.get(withoutKeys(resource.address)));
  return reading;
}

type Configuration = Pick<Resource, "references" | "configured">;

/** Takes nothing from the configuration but names: its constants hold passwords. */
function collectReferences(module: unknown, prefix: string, into: Map<string, Configuration>, depth: number): void {
  checkDepth(depth);
  for (const resource of records(fields(module).resources)) {
    const names = referencesIn([resource.expressions, resource.for_each_expression], 0);
    into.set(prefix + word(resource.address), {
      references: [...new Set(names)].slice(0, 100),
      configured: Object.keys(fields(resource.expressions)),
    });
  }
  for (const [name, call] of Object.entries(fields(fields(module).module_calls))) {
    collectReferences(fields(call).module, `${prefix}module.${name}.`, into, depth + 1);
  }
}

function referencesIn(expression: unknown, depth: number): string[] {
  if (typeof expression !== "object" || expression === null || depth > MAX_NESTING) return [];
  const references = member(expression, "references");
  if (Array.isArray(references))
    return references.flatMap((name) => /^\w+_\w+\.[\w-]+/.exec(word(name).slice(0, 400)) ?? []);
  return Object.values(expression).flatMap((child) => referencesIn(child, depth + 1));
}

function moduleValues(module: unknown, depth = 0): Resource[] {
  checkDepth(depth);
  const path = word(fields(module).address);
  const own = records(fields(module).resources)
    .filter((resource) => !resource.deposed_key)
    .flatMap((resource): Resource[] =>
      instance(addressOf(path, resource, resource.index), resource.values, [null, resource.sensitive_values]).map(
        (each) => ({
          ...each,
          tainted: resource.tainted === true,
        }),
      ),
    );
  return own.concat(records(fields(module).child_modules).flatMap((child) => moduleValues(child, depth + 1)));
}

function addressOf(module: string, resource: Fields, key: unknown): string {
  const index = typeof key === "string" || typeof key === "number" ? `[${JSON.stringify(key)}]` : "";
  const mode = resource.mode === "data" ? "data." : "";
  return `${module && `${module}.`}${mode}${word(resource.type)}.${word(resource.name)}${index}`;
}

function stateInstances(resource: Fields): Resource[] {
  return records(resource.instances)
    .filter((entry) => !entry.deposed)
    .flatMap((entry) => {
      const address = addressOf(word(resource.module), resource, entry.index_key);
      if (isFields(entry.attributes_flat)) return flatInstance(address, entry.attributes_flat);
      const found = instance(address, entry.attributes);
      const sensitive = Array.isArray(entry.sensitive_attributes) ? entry.sensitive_attributes : [];
      for (const { attributes } of found) for (const path of sensitive) conceal(attributes, records(path));
      return found.map((each) => ({ ...each, tainted: entry.status === "tainted" }));
    });
}

/** Makes unknown the value at one of a state's sensitive paths. */
function conceal(attributes: Attributes, path: Fields[]): void {
  let owner: Value | undefined = attributes;
  for (const [position, step] of path.entries()) {
    const key = isFields(step.value) ? step.value.value : step.value;
    const last = position === path.length - 1;
    if (owner instanceof Attributes && typeof key === "string") {
      if (last && owner.values.get(key)) owner.values.set(key, UNKNOWN);
      owner = owner.values.get(key);
    } else if (Array.isArray(owner) && typeof key === "number") {
      if (last && owner[key]) owner[key] = UNKNOWN;
      owner = owner[key];
    } else return;
  }
}

function oldStateInstances(module: Fields): Resource[] {
  const path = Array.isArray(module.path) ? module.path.slice(1, MAX_NESTING) : [];
  const prefix = path.map((name) => `module.${word(name)}.`).join("");
  return Object.entries(fields(module.resources)).flatMap(([name, resource]) =>
    flatInstance(prefix + name, fields(fields(fields(resource).primary).attributes)),
  );
}

function flatInstance(address: string, flat: Fields): Resource[] {
  const resource = resourceAt(
    address,
    nestFlatAttributes(Object.entries(flat).map(([name, value]) => [name, word(value)])),
  );
  return resource ? [resource] : [];
}
