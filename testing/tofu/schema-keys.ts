import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Values } from "./plan.ts";
import { PROVIDERS, type ProviderName, SCHEMAS } from "./providers.ts";

const recordings = new Map<ProviderName, Values>();

/** A provider's recorded schema: `provider`, `resource_schemas` and `data_source_schemas`. */
export function recordedSchema(name: ProviderName): Values {
  if (!recordings.has(name)) {
    const packed = readFileSync(join(SCHEMAS, `${name}-${PROVIDERS[name].version}.json.gz`));
    recordings.set(name, Object.values<Values>(JSON.parse(gunzipSync(packed).toString()).provider_schemas)[0]!);
  }
  return recordings.get(name)!;
}

/** The keys in an untyped plan (see the stand-in) that their providers' schemas lack, as `ADDRESS: PATH`. */
export function keysOutsideSchema(plan: Values): string[] {
  const found = new Set<string>();
  const judge = ({ address, type, mode }: Values, value: unknown): void => {
    if (type.startsWith("terraform_")) return;
    const schemas = recordedSchema(type.split("_")[0])[mode === "data" ? "data_source_schemas" : "resource_schemas"];
    const { attributes = {} } = schemas[type].block;
    // OpenTofu itself refuses unknown top-level arguments and blocks.
    for (const [key, item] of entriesOf(value)) {
      if (!Object.hasOwn(attributes, key)) continue;
      for (const path of strays(typeOf(attributes[key]), item, key)) found.add(`${address}: ${path}`);
    }
  };
  for (const resource of plan.resource_changes ?? []) {
    judge(resource, resource.change.after);
    judge(resource, resource.change.after_unknown);
  }
  // Data sources that were read while planning appear only here.
  const visit = (module: Values): void => {
    for (const resource of module.resources ?? []) judge(resource, resource.values);
    for (const child of module.child_modules ?? []) visit(child);
  };
  visit(plan.prior_state?.values?.root_module ?? {});
  return [...found];
}

/** A type as the schema spells it: `"string"`, `["list", TYPE]`, `["object", { KEY: TYPE }]`. */
type Type = string | ["list" | "set" | "map", Type] | ["object", Record<string, Type>];

function typeOf({ type, nested_type: nested }: Values): Type {
  if (!nested) return type;
  const fields = Object.entries<Values>(nested.attributes ?? {}).map(([key, attribute]) => [key, typeOf(attribute)]);
  const object: Type = ["object", Object.fromEntries(fields)];
  return nested.nesting_mode === "single" ? object : [nested.nesting_mode, object];
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

function strays(type: Type, value: unknown, path: string): string[] {
  if (typeof type === "string") return [];
  return entriesOf(value).flatMap(([key, item]) => {
    if (type[0] !== "object") return strays(type[1], item, `${path}[${key}]`);
    return Object.hasOwn(type[1], key) ? strays(type[1][key]!, item, `${path}.${key}`) : [`${path}.${key}`];
  });
}
