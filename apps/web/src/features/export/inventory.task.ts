import {
  inventory,
  inventoryAnsible,
  inventoryCsv,
  inventoryHosts,
  inventoryNetbox,
  inventorySsh,
  planDesign,
  withLearntAddresses,
  zip,
} from "@topoform/exporters";
import type { Topology } from "@topoform/model";
import type { KeptState } from "../../store/open-document.ts";
import { driftFrom } from "../plan/compare.ts";
import { analysed, type Source } from "./prepared.ts";
import type { Inventory } from "./targets.ts";

const WRITERS: Record<Inventory, (topology: Topology) => string | Uint8Array> = {
  ansible: inventoryAnsible,
  ssh: inventorySsh,
  netbox: (topology) => zip(inventoryNetbox(topology)),
  csv: inventoryCsv,
  hosts: inventoryHosts,
  json: (topology) => `${JSON.stringify(inventory(topology), null, 2)}\n`,
};

/** A design's machines, with the addresses that its state holds, in a form that other tools read. */
export default async function list(
  source: Source,
  form: Inventory,
  state?: KeptState | null,
): Promise<string | Uint8Array> {
  const analysis = analysed(source);
  const drift = state ? await driftFrom(state, await planDesign(analysis), source) : [];
  return WRITERS[form](withLearntAddresses(analysis.topology, drift));
}
