import { REGISTRY } from "../registry.ts";
import type { Path } from "../values.ts";
import { childField, type Field, type GroupField } from "./field.ts";
import { designSchema } from "./schema/design.ts";
import type { Holder } from "./schema/schema.ts";

const FORMAT = designSchema(REGISTRY).field as GroupField;

/** The format as a tree of fields, with help, kinds, choices, defaults and platforms. Do not change it. */
export function describeFields(): GroupField {
  return FORMAT;
}

/** The field at a place in a design, if the format has one. */
export function fieldAt(path: Path): Field | undefined {
  return path.reduce<Field | undefined>(childField, FORMAT);
}

/** The keys in an item's platform blocks whose fields pass a test. */
export function blockKeys(holder: Holder, test: (field: Field) => unknown): [platform: string, key: string][] {
  return REGISTRY.platforms.flatMap(({ name, blocks }) =>
    Object.entries(blocks[holder] ?? {}).flatMap(([key, { field }]): [string, string][] =>
      test(field) ? [[name, key]] : [],
    ),
  );
}
