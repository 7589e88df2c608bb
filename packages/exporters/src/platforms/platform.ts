import type { Topology } from "@topoform/model";
import type { CostTable } from "../changes/change.ts";
import type { Guests, Site } from "../first-boot/contract.ts";
import type { RootBuilder } from "../program/index.ts";

export interface Lowering {
  /** Has no errors. */
  topology: Topology;
  root: RootBuilder;
  /** Call once, before the machines, and call the result's `follow` after them. */
  guests(site: Site): Guests;
}

/** One platform. It knows resources, and neither syntax nor clusters. */
export interface PlatformExporter {
  lower(lowering: Lowering): void;
  costs: CostTable;
}
