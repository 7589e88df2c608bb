import type { Fix } from "../../problem.ts";
import { groupBy, sum } from "../../resolve/maps.ts";
import { cellsOf, memoryOnCell } from "../../resolve/placement/pins.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import type { RuleContext } from "./context.ts";
import { remove, set, suggest } from "./fixes.ts";

/** Each machine that is pinned to a thread that an earlier one on its host has too, after that earlier one. */
export function pinClashes({ topology }: RuleContext): [first: Machine, again: Machine][] {
  const pairs: [Machine, Machine][] = [];
  for (const guests of groupBy(topology.machines, (machine) => machine.pin && machine.host).values()) {
    const owners = new Map<number, Machine>();
    for (const machine of guests) {
      const threads = machine.pin?.threads ?? [];
      const first = owners.get(threads.find((thread) => owners.has(thread)) ?? -1);
      if (first) pairs.push([first, machine]);
      for (const thread of threads) if (!owners.has(thread)) owners.set(thread, machine);
    }
  }
  return pairs;
}

/** The threads that both machines are pinned to. */
export function sharedThreads(a: Machine, b: Machine): number[] {
  const others = new Set(b.pin?.threads);
  return a.pin?.threads.filter((thread) => others.has(thread)) ?? [];
}

/** Whether each of these machines would find threads and memory on one NUMA node, were its pin `auto`. */
function autoFits(context: RuleContext, machines: Machine[]): boolean {
  const movers = new Set(machines);
  return [...groupBy(machines, (machine) => machine.host)].every(([key, guests]) => {
    const host = context.hosts.get(key);
    if (!host) return false;
    const staying = context.topology.machines.filter((other) => other.pin && other.host === key && !movers.has(other));
    const busy = new Set(staying.flatMap((other) => other.pin?.threads ?? []));
    const cells = cellsOf(host).map((cell, _, all) => ({
      threads: cell.filter((thread) => !busy.has(thread)).length,
      memory: (host.memory ?? Infinity) / all.length - sum(staying, (other) => memoryOnCell(other, cell)),
    }));
    return guests.every(({ cpus, memory }) => {
      const cell = cells.find((room) => room.threads >= (cpus ?? 0) && room.memory >= (memory ?? 0));
      if (!cell) return false;
      cell.threads -= cpus ?? 0;
      cell.memory -= memory ?? 0;
      return true;
    });
  });
}

/** Fixes for the pin stated at `path`: `auto` where that would work, and none at all. */
export function repin(context: RuleContext, path: Path): Fix[] {
  const unpin = suggest("Remove the pin", remove(path));
  if (!context.maySearch()) return [unpin];
  const place = path.join();
  const machines = context.topology.machines.filter(
    (machine) => machine.pin && context.pathOf(machine, "pin").join() === place,
  );
  const auto = !machines[0]?.pin?.auto && autoFits(context, machines);
  return [...(auto ? [suggest("Pin to free threads", set(path, "auto"))] : []), unpin];
}
