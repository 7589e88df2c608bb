import { jsonSchema } from "../packages/model/src/internal.ts";
import { formatReference } from "./format-reference.ts";
import { providerTables } from "./provider-tables.ts";
import { rulesReference } from "./rules-reference.ts";

/** The files that are made from the source, by their path in the checkout. A test fails when one is stale. */
export const GENERATED: Record<string, () => string> = {
  "topoform.schema.json": () => `${JSON.stringify(jsonSchema(), null, 1)}\n`,
  "docs/format.md": formatReference,
  "docs/rules.md": rulesReference,
  ...providerTables(),
};
