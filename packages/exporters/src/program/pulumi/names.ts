import { type ProviderConfiguration, type Resource, shortType } from "../program.ts";
import { isRepeated, type SchemaNode } from "../schema.ts";

/** The names that Pulumi's bridge derives from a provider's schema. */

/** `memory_unit` as `memoryUnit`. */
export function camelCase(name: string): string {
  return name.replace(/(?<=[^_])_+([A-Za-z\d])/g, (_, next: string) => next.toUpperCase());
}

/** `cloudinit_disk` as `CloudinitDisk`. */
export function pascalCase(name: string): string {
  return camelCase(name).replace(/^./, (first) => first.toUpperCase());
}

/** English as the bridge knows it, for the words that providers use. */
export function plural(word: string): string {
  if (/(?:x|ch|sh|ss|us)$/.test(word)) return `${word}es`;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return word.endsWith("s") ? word : `${word}s`;
}

/** The property for a field of an object: a list or set is named in the plural, unless a sibling is. */
export function propertyName(owner: SchemaNode, field: string): string {
  const node = owner.fields.get(field);
  const many = node !== undefined && isRepeated(node) && node.collection !== "map";
  return camelCase(many && !owner.fields.has(plural(field)) ? plural(field) : field);
}

type Typed = Pick<Resource, "mode" | "type" | "schema">;

function withoutProvider(type: string): string {
  return type.slice(type.indexOf("_") + 1);
}

/** The property for one of a resource's own attributes. `id` is Pulumi's, so one that can be set gets another name. */
export function attributeName({ mode, type, schema }: Typed, field: string): string {
  const node = schema.fields.get(field);
  const assigned = node?.kind === "string" && !node.optional && !node.required;
  if (field !== "id" || mode === "data" || assigned) return propertyName(schema, field);
  const name = `${withoutProvider(type)}_id`;
  return camelCase(schema.fields.has(name) ? `${type}_id` : name);
}

/** A resource's class, or a data source's function, in its SDK. */
export function memberName({ mode, type }: Pick<Resource, "mode" | "type">): string {
  const name = pascalCase(withoutProvider(type));
  return mode === "data" ? `get${name}Output` : name;
}

/** What a person calls a resource of this type: `port` for `PROVIDER_networking_port_v2`. */
export function nounOf(resource: Pick<Resource, "provider" | "type">): string {
  return shortType(resource).replace(resource.provider?.service ?? "", "");
}

/** A resource's part of its logical name. A lone resource is `this` in a program, which would say nothing in a preview. */
export function labelOf(resource: Pick<Resource, "provider" | "type" | "name">): string {
  return resource.name === "this" ? nounOf(resource) : resource.name;
}

/** A logical name is these parts joined by dots. Two are known only to the running program. */
export type LogicalName = (string | { of: "component" } | { of: "key"; escaped: boolean })[];

/** `::` would split a URN, so a key holds this in its place. */
export const KEY_ESCAPE = ["::", ":.:"] as const;

/** The type token of the component that a module becomes. */
export function componentType(className: string): string {
  return `topoform:index:${className}`;
}

/** The logical name of a provider's configuration. */
export function providerName({ provider, alias }: ProviderConfiguration): string {
  return alias === null ? provider.name : `${provider.name}.${alias}`;
}

/** An `ignore` path as `ignoreChanges` takes it: `disk.0.file_id` as `disks[0].fileId`. */
export function ignorePath(resource: Typed, path: string): string {
  let node: SchemaNode | undefined = resource.schema;
  let text = "";
  for (const step of path.split(".")) {
    if (/^\d+$/.test(step)) text += `[${step}]`;
    else if (node) {
      text += text === "" ? attributeName(resource, step) : `.${propertyName(node, step)}`;
      node = node.fields.get(step);
    }
  }
  if (!node) throw new Error(`Cannot ignore ${path}: the provider's schema has no such argument`);
  return text;
}
