import { defineProvider } from "../../program/schema.ts";
import { costs } from "./costs.ts";
import table from "./schema.generated.json" with { type: "json" };

/** Held to one minor release, since those may break before 1.0. */
export const proxmox = defineProvider(
  {
    name: "proxmox",
    source: "bpg/proxmox",
    version: "0.111.1",
    constraint: "~> 0.111.1",
    filler: /^virtual_environment_/,
  },
  table,
  costs,
);
