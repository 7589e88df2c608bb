import type { JsonObject } from "../values.ts";
import type { Field, GroupField, MapField, ValueField } from "./field.ts";
import { describeFields } from "./format.ts";
import { KEY_PATTERN } from "./keys.ts";

const IGNORED = { "^x-": {} };
const NUMERIC_TEXT = { type: "string", pattern: "^[-+]?[0-9]+([.,][0-9]+)?$" };

/** JSON Schema's patterns have no flag for letter case. */
function anyCase(words: readonly string[]): JsonObject {
  const spelt = words.map((word) => word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`));
  return { type: "string", pattern: `^(${spelt.join("|")})$` };
}

/** The forms that a single value may take, the usual one first, so that editors offer that. */
/** Text, and what YAML makes of it where it is written without quotes. */
function textForms(kind: ValueField["kind"], orBoolean: boolean | undefined): JsonObject[] {
  const isFree = ["text", "multiline", "pattern"].includes(kind);
  const isNumeric = isFree || ["version", "ports", "cpus", "mac"].includes(kind);
  const types = ["string", ...(isNumeric ? ["number"] : []), ...(isFree || orBoolean ? ["boolean"] : [])];
  return types.map((type) => ({ type }));
}

function valueForms({ kind, choices = [], min, max, orBoolean }: ValueField): JsonObject[] {
  const words = choices.length > 0 ? [{ enum: [...choices] }] : [];
  switch (kind) {
    case "choice":
      return [...words, anyCase(choices)];
    case "boolean":
      return [{ type: "boolean" }, anyCase(["true", "false", "yes", "no", "on", "off"])];
    case "integer":
      return [
        {
          type: "integer",
          ...(min === undefined ? {} : { minimum: min }),
          ...(max === undefined ? {} : { maximum: max }),
        },
        NUMERIC_TEXT,
      ];
    case "number":
      return [{ type: "number", exclusiveMinimum: 0 }, NUMERIC_TEXT];
    case "size":
      return [
        { type: "string", pattern: "^\\s*[0-9.,][0-9.,_' ]*([KkMmGgTtPp][A-Za-z]*|[Bb][A-Za-z]*)\\s*$" },
        ...(min === 0 ? [{ const: 0 }] : []),
      ];
    case "key":
      return [{ type: "string", pattern: KEY_PATTERN.source }];
    case "data":
      return [{ type: "object" }];
    default:
      return [...words, ...textForms(kind, orBoolean)];
  }
}

/** Writes each field once, however many places share it, under the first path that reaches it. */
class Definitions {
  readonly byName: JsonObject = {};
  private readonly names = new Map<Field, string>();

  reference(field: Field, wanted: string): JsonObject {
    const known = this.names.get(field);
    if (known === undefined) {
      this.names.set(field, wanted);
      this.byName[wanted] = { ...annotations(field), anyOf: this.forms(field, wanted) };
    }
    return { $ref: `#/definitions/${known ?? wanted}` };
  }

  group({ fields }: GroupField, name: string): JsonObject {
    const entries = Object.entries(fields);
    const required = entries.flatMap(([key, field]) => (field.required ? key : []));
    return {
      type: "object",
      properties: Object.fromEntries(
        entries.map(([key, field]) => [key, this.reference(field, name ? `${name}.${key}` : key)]),
      ),
      ...(required.length > 0 ? { required } : {}),
      patternProperties: IGNORED,
      additionalProperties: false,
    };
  }

  private map({ keys, item }: MapField, name: string): JsonObject {
    const items = { type: "object", additionalProperties: this.reference(item, `${name}.item`) };
    if (keys === "text") return items;
    return {
      ...items,
      propertyNames: { pattern: `^x-|${keys === "key" ? KEY_PATTERN.source : "^[0-9]+$"}` },
      patternProperties: IGNORED,
    };
  }

  private forms(field: Field, name: string): JsonObject[] {
    const empty = field.required ? [] : [{ type: "null" }];
    if (field.kind === "map") return [this.map(field, name), ...empty];
    if (field.kind === "group") {
      const short = [
        ...(field.shorthand ? [{ type: "string" }] : []),
        ...(field.orBoolean ? [{ type: "boolean" }] : []),
      ];
      return [this.group(field, name), ...short, ...empty];
    }
    if (field.kind === "list") {
      const item = this.reference(field.item, `${name}.item`);
      return [{ type: "array", items: item }, item];
    }
    const forms = valueForms(field);
    return [...forms, ...(field.perMachine ? [{ type: "array", items: { anyOf: forms } }] : []), ...empty];
  }
}

function annotations({ help, default: fallback, example, kind }: Field): JsonObject {
  const description = fallback === undefined ? help : `${help} Default: ${fallback}.`;
  return example === undefined
    ? { description }
    : { description, examples: [kind === "integer" ? Number(example) : example] };
}

/** The design format as JSON Schema (draft 7), with which editors complete and check design files. */
export function jsonSchema(): JsonObject {
  const definitions = new Definitions();
  const root = definitions.group(describeFields(), "");
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Topoform design",
    ...root,
    definitions: definitions.byName,
  };
}
