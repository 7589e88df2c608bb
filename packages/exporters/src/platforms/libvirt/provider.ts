import { defineProvider } from "../../program/schema.ts";
import table from "./schema.generated.json" with { type: "json" };

/** Pinned exactly: its patch releases change the shapes of resources. */
export const libvirt = defineProvider(
  { name: "libvirt", source: "dmacvicar/libvirt", version: "0.9.7", constraint: "0.9.7" },
  table,
);
