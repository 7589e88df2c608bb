import { defineProvider } from "../../program/schema.ts";
import { COSTS } from "./costs.ts";
import table from "./schema.generated.json" with { type: "json" };

/** The table is that of 0.10.1, so exports use only what both releases have. */
export const talos = defineProvider(
  { name: "talos", source: "siderolabs/talos", version: "0.11.0", constraint: ">= 0.10.1, < 0.12" },
  table,
  COSTS,
);
