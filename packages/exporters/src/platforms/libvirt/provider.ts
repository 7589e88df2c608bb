import { defineProvider } from "../../program/schema.ts";
import { costs } from "./costs.ts";
import table from "./schema.generated.json" with { type: "json" };

/** Pinned exactly: its patch releases change the shapes of resources. */
export const libvirt = defineProvider(
  {
    name: "libvirt",
    source: "dmacvicar/libvirt",
    version: "0.9.7",
    constraint: "0.9.7",
    // It takes the volumes of a stopped pool for deleted, and an update would then replace their machines.
    unsafeToRefresh: true,
  },
  table,
  costs,
);
