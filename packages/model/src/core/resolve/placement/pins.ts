import { parseCpuList } from "../../net/cpu-list.ts";
import type { Placement } from "../machine-spec.ts";
import { append, sum } from "../maps.ts";
import type { Host, Machine, Origin } from "../topology.ts";

/** The threads of each NUMA node. A host that states none is one node. */
export function cellsOf({ numa, cpus }: Host): number[][] {
  return numa.length > 0 ? numa : [Array.from({ length: cpus ?? 0 }, (_, thread) => thread)];
}

/** A node's threads by core. Linux numbers all first threads before all second ones, so siblings are half a host apart. */
function coresOf(cell: number[], { cpus }: Host): number[][] {
  const half = (cpus ?? 0) / 2;
  const members = new Set(cell);
  if (cell.every((thread) => members.has(thread < half ? thread + half : thread - half))) {
    return cell.filter((thread) => thread < half).map((thread) => [thread, thread + half]);
  }
  // Otherwise siblings, if there are any, are neighbours.
  return cell.flatMap((_, position) => (position % 2 === 0 ? [cell.slice(position, position + 2)] : []));
}

/** `count` free threads of a node, whole cores first, or null if it has too few. */
function takeThreads(cell: number[], host: Host, busy: Set<number>, count: number): number[] | null {
  const cores = coresOf(cell, host).map((core) => ({ core, free: core.filter((thread) => !busy.has(thread)) }));
  const whole = cores.filter(({ core, free }) => free.length === core.length);
  const broken = cores.filter(({ core, free }) => free.length < core.length);
  const threads = [...whole, ...broken].flatMap(({ free }) => free).slice(0, count);
  return threads.length === count ? threads.sort((a, b) => a - b) : null;
}

/** The share of a pinned machine's memory that lies on a NUMA node: as large as its share of the threads. */
export function memoryOnCell({ pin, memory }: Machine, cell: number[]): number {
  const inside = pin?.threads.filter((thread) => cell.includes(thread)).length ?? 0;
  return inside === 0 ? 0 : Math.round(((memory ?? 0) * inside) / (pin?.threads.length ?? 1));
}

function pinHost(host: Host, guests: { placement: Placement; machine: Machine }[]): void {
  const cells = cellsOf(host);
  const busy = new Set<number>();
  const bound = new Map(cells.map((cell) => [cell, 0]));
  const pin = (machine: Machine, threads: number[], origin: Origin): void => {
    const numaNodes = host.numa.flatMap((cell, number) =>
      threads.some((thread) => cell.includes(thread)) ? number : [],
    );
    machine.pin = { threads, numaNodes, auto: origin !== "stated", origin };
    for (const thread of threads) busy.add(thread);
    for (const [cell, memory] of bound) bound.set(cell, memory + memoryOnCell(machine, cell));
  };

  const waiting: Machine[] = [];
  for (const { placement, machine } of guests) {
    const stated = placement.spec.settings.pin ?? "auto";
    const threads = parseCpuList(stated === "auto" ? (placement.record?.pin ?? "") : stated);
    if (stated !== "auto") {
      if (threads) pin(machine, threads, "stated");
      continue;
    }
    const stays = (placement.record?.host === host.key || host.implicit) && threads?.length === machine.cpus;
    if (stays && cells.some((cell) => threads.every((thread) => cell.includes(thread))))
      pin(machine, threads, "assigned");
    else waiting.push(machine);
  }

  const cellMemory = (host.memory ?? Infinity) / cells.length;
  for (const machine of waiting.sort((a, b) => (b.cpus ?? 0) - (a.cpus ?? 0) || (b.memory ?? 0) - (a.memory ?? 0))) {
    const count = machine.cpus ?? 1;
    const free = cells.filter((cell) => sum(cell, (thread) => (busy.has(thread) ? 0 : 1)) >= count);
    const hasRoom = (cell: number[]): boolean => (bound.get(cell) ?? 0) + (machine.memory ?? 0) <= cellMemory;
    const cell = free.find(hasRoom) ?? free[0];
    pin(machine, (cell && takeThreads(cell, host, busy, count)) ?? [], "chosen");
  }
}

/** Gives each pinned machine its threads; none, if too few are free. `machines` and `placements` are in step. */
export function assignPins(hosts: Host[], placements: Placement[], machines: Machine[]): void {
  const guests = new Map<string | null, { placement: Placement; machine: Machine }[]>();
  placements.forEach((placement, position) => {
    const machine = machines[position];
    if (machine && placement.spec.settings.pin !== undefined) append(guests, machine.host, { placement, machine });
  });
  for (const host of hosts) {
    const pinned = guests.get(host.key);
    if (pinned) pinHost(host, pinned);
  }
}
