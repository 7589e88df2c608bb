import { inventory, inventoryAnsible, inventoryCsv, inventoryHosts } from "@topoform/exporters";
import type { Topology } from "@topoform/model";
import { analysed, type Source } from "./prepared.ts";
import type { Inventory } from "./targets.ts";

const WRITERS: Record<Inventory, (topology: Topology) => string> = {
  ansible: inventoryAnsible,
  csv: inventoryCsv,
  hosts: inventoryHosts,
  json: (topology) => `${JSON.stringify(inventory(topology), null, 2)}\n`,
};

/** A design's machines, in a form that other tools read. */
export default function list(source: Source, form: Inventory): string {
  return WRITERS[form](analysed(source).topology);
}
