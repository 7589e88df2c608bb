import {
  inventoryAnsible,
  inventoryCsv,
  inventoryHosts,
  inventory as inventoryOf,
  inventoryTable,
} from "@topoform/exporters";
import { analyse, type Platform } from "@topoform/model";
import { readInput } from "../input.ts";
import { stopAtErrors } from "../problems.ts";
import { print, printJson } from "../terminal.ts";

export interface InventoryOptions {
  json?: boolean;
  csv?: boolean;
  ansible?: boolean;
  hosts?: boolean;
  platform?: Platform;
  env?: string;
}

/** `topoform inventory`. It prints what it can even of a design with errors. */
export async function inventory(
  source: string,
  { json, csv, ansible, hosts, platform, env }: InventoryOptions,
): Promise<void> {
  const input = await readInput(source);
  const { design, topology, problems } = analyse(input.text, { platform, environment: env });
  const render = csv ? inventoryCsv : ansible ? inventoryAnsible : hosts ? inventoryHosts : inventoryTable;
  if (json) printJson({ ...inventoryOf(topology), name: design.name ?? null, platform: design.platform ?? null });
  else print(render(topology));
  stopAtErrors(input, problems);
}
