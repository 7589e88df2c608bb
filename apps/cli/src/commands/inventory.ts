import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  driftOf,
  inventoryAnsible,
  inventoryCsv,
  inventoryHosts,
  inventoryNetbox,
  inventory as inventoryOf,
  inventorySsh,
  inventoryTable,
  withLearntAddresses,
} from "@topoform/exporters";
import { type Analysis, analyse, type Platform, type Topology } from "@topoform/model";
import { Failure, USAGE } from "../failure.ts";
import { readStateText, stateFailure, stateOf } from "../folder/state.ts";
import { type Input, readInput } from "../input.ts";
import { planOrStop, stopAtErrors } from "../problems.ts";
import { counted, print, printJson, tell } from "../terminal.ts";

export interface InventoryOptions {
  json?: boolean;
  csv?: boolean;
  ansible?: boolean;
  hosts?: boolean;
  ssh?: boolean;
  netbox?: string;
  state?: string;
  platform?: Platform;
  env?: string;
}

async function withState(input: Input, analysis: Analysis, source: string): Promise<Topology> {
  const text = await readStateText(source);
  const plan = await planOrStop(input, analysis);
  try {
    return withLearntAddresses(analysis.topology, driftOf(stateOf(text), analysis, plan));
  } catch (error) {
    throw stateFailure(text, error);
  }
}

function writeNetbox(topology: Topology, folder: string): void {
  const files = inventoryNetbox(topology);
  mkdirSync(folder, { recursive: true });
  for (const { path, content } of files) writeFileSync(join(folder, path), content);
  print(
    `Wrote ${counted(files.length, "file")} to ${folder}. Import them into NetBox in the order of their numbers.\n`,
  );
}

function warnOfUnknownAddresses({ machines }: Topology, hasState: boolean): void {
  const unknown = machines.filter(({ interfaces }) =>
    interfaces.every(({ ipv4, ipv6, floatingIp }) => !ipv4.address && !ipv6.address && typeof floatingIp !== "string"),
  );
  const advice = hasState ? "The state holds none: see wait_for_address" : "For those that DHCP gave, add --state";
  if (unknown.length > 0) tell(`No address is known for ${counted(unknown.length, "machine")}. ${advice}.`, "warning");
}

/** `topoform inventory`. Without a state, it prints what it can even of a design with errors. */
export async function inventory(source: string, options: InventoryOptions): Promise<void> {
  const { json, csv, ansible, hosts, ssh, netbox, state, platform, env } = options;
  if (source === "-" && state === "-")
    throw new Failure(USAGE, "Standard input can give the design or the state, not both");
  const input = await readInput(source);
  const analysis = analyse(input.text, { platform, environment: env });
  const { design, problems } = analysis;
  const topology = state === undefined ? analysis.topology : await withState(input, analysis, state);
  const render = csv
    ? inventoryCsv
    : ansible
      ? inventoryAnsible
      : hosts
        ? inventoryHosts
        : ssh
          ? inventorySsh
          : inventoryTable;
  if (json) printJson({ ...inventoryOf(topology), name: design.name ?? null, platform: design.platform ?? null });
  else if (netbox !== undefined) writeNetbox(topology, netbox);
  else print(render(topology));
  if (ansible || ssh) warnOfUnknownAddresses(topology, state !== undefined);
  stopAtErrors(input, problems);
}
