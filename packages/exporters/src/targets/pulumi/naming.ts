import type { Resource } from "../../program/program.ts";
import { isRepeated, type SchemaNode } from "../../program/schema.ts";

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

/** What a person calls a resource of this type: `port` for `openstack_networking_port_v2`. */
export function nounOf(type: string): string {
  const words = withoutProvider(type).replace(/_v\d$/, "").split("_");
  // Providers that file their types under services have a version at the end, or a prefix that says nothing.
  const filed = /_v\d$/.test(type) ? 1 : words.slice(0, 2).join() === "virtual,environment" ? 2 : 0;
  return words.slice(Math.min(filed, words.length - 1)).join("_");
}

/** A resource's part of its logical name. A lone resource is `this` in a program, which would say nothing in a preview. */
export function labelOf({ type, name }: Pick<Resource, "type" | "name">): string {
  return name === "this" ? nounOf(type) : name;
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

/** Topoform's own notes on a module, which are written in OpenTofu's terms, in those of TypeScript. */
export function reworded(note: string | undefined): string {
  return (note ?? "")
    .replace(/\bvar\.(\w+)/g, "args.$1")
    .replace(/(?<![\w/-])[a-z\d]+(?:_[a-z\d]+)+(?![\w/-])/g, camelCase)
    .replace(/\b(If|if|when|or|is) null\b/g, "$1 unset")
    .replace(/\bmodule\b/g, "component");
}
