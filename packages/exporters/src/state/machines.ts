import { groupBy } from "@topoform/model";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";
import type { RunningMachine } from "./fields.ts";
import { machineAt } from "./own.ts";
import type { State, StateResource } from "./state.ts";

/** The machines among an export's resources in a state, by id. */
export function runningMachines(own: StateResource[], state: State): Map<string, RunningMachine> {
  const lookups = state.resources.filter(({ mode }) => mode === "data");
  const machines = new Map<string, RunningMachine>();
  for (const [id, resources] of groupBy(own, ({ address }) => machineAt(address) ?? "")) {
    for (const platform of id === "" ? [] : Object.values(PLATFORM_EXPORTERS)) {
      const machine = platform.state.machine(resources, lookups);
      if (machine) machines.set(id, machine);
    }
  }
  return machines;
}
