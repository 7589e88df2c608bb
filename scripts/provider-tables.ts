// Each provider's table, from the schema that testing/tofu/record-schemas.ts records. A table holds the types that it
// already names: to use another resource, add its type as a key with the value null, and run `npm run generate`.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { PackedNode } from "../packages/exporters/src/program/schema.ts";
import type { ProviderName } from "../testing/tofu/providers.ts";
import { recordedSchema } from "../testing/tofu/schema-keys.ts";
import { ROOT } from "../testing/tofu/tools.ts";

const SOURCE = "packages/exporters/src";

type CtyType = string | ["list" | "set" | "map", CtyType] | ["object", Record<string, CtyType>];

const FLAGS = ["required", "optional", "computed", "sensitive"] as const;

interface Attribute extends Partial<Record<(typeof FLAGS)[number], boolean>> {
  type?: CtyType;
  nested_type?: Block & { nesting_mode: string };
}

interface Block {
  attributes?: Record<string, Attribute>;
  block_types?: Record<string, { nesting_mode: string; max_items?: number; block: Block }>;
}

interface ProviderSchema {
  provider: { block: Block };
  resource_schemas: Record<string, { block: Block }>;
  data_source_schemas: Record<string, { block: Block }>;
}

function mapValues<A, B>(record: Record<string, A> | undefined, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([key, value]) => [key, change(value)]));
}

function packType(type: CtyType, words: string[]): PackedNode {
  if (typeof type === "string") return [type, ...words].join(" ");
  const nested = words.some((word) => ["list", "set", "map"].includes(word));
  if (type[0] !== "object") return nested ? packType("dynamic", words) : packType(type[1], [type[0], ...words]);
  // A plain list of objects is an older provider's block, and is written as one: its fields are then optional.
  const settable = words.includes("optional") || words.includes("required");
  const block = nested && settable && !words.includes("map") ? ["block"] : [];
  return [[...words, ...block].join(" "), mapValues(type[1], (field) => packType(field, ["optional"]))];
}

function packFields(block: Block): Record<string, PackedNode> {
  const nesting = (mode: string): string[] => (mode === "single" ? [] : [mode]);
  return {
    ...mapValues(block.attributes, (attribute): PackedNode => {
      const words = FLAGS.filter((flag) => attribute[flag]);
      const nested = attribute.nested_type;
      if (!nested) return packType(attribute.type ?? "dynamic", words);
      return [[...nesting(nested.nesting_mode), ...words].join(" "), packFields(nested)];
    }),
    ...mapValues(block.block_types, (child): PackedNode => {
      const words = [...nesting(child.nesting_mode), "block", ...(child.max_items === 1 ? ["single"] : [])];
      return [words.join(" "), packFields(child.block)];
    }),
  };
}

/** The table at `path`, whose folder bears its provider's name. */
function providerTable(path: string): string {
  const provider = basename(dirname(path)) as ProviderName;
  const schema = recordedSchema(provider) as ProviderSchema;
  const lines = Object.keys(JSON.parse(readFileSync(join(ROOT, path), "utf8"))).map((name) => {
    const section = name.startsWith("data.") ? schema.data_source_schemas : schema.resource_schemas;
    const found = name === "provider" ? schema.provider : section[name.replace("data.", "")];
    if (!found) throw new Error(`The schema of ${provider} has no ${name}`);
    return `${JSON.stringify(name)}: ${JSON.stringify(["", packFields(found.block)])}`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** What writes each table, by its path from the project's root. */
export function providerTables(): Record<string, () => string> {
  const paths = readdirSync(join(ROOT, SOURCE), { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "schema.generated.json")
    .map((path) => join(SOURCE, path));
  return Object.fromEntries(paths.map((path) => [path, () => providerTable(path)]));
}
