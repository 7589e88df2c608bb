import { cpuLimit, memoryLimit } from "../site.ts";
import type { Host } from "../topology.ts";

/** Machines that must share a host, and what they need of it. */
export interface Load {
  memory: number;
  cpus: number;
  /** Threads that they pin. */
  threads: number;
  /** What no other load on the host may have too: a hard spread, a PCI address, a pinned thread. */
  exclusive: string[];
  /** What had better be spread out: a soft spread, a cluster's control plane. */
  apart: string[];
  /** Never empty. */
  bins: Bin[];
  /** Where it is, once packed. */
  bin: Bin | null;
}

/** A host, and what is on it so far. */
export class Bin {
  readonly host: Host;
  readonly memoryLimit: number;
  readonly cpuLimit: number;
  memory = 0;
  cpus = 0;
  threads = 0;
  readonly #marks = new Map<string, number>();

  constructor(host: Host) {
    this.host = host;
    this.memoryLimit = memoryLimit(host) ?? Infinity;
    this.cpuLimit = cpuLimit(host) ?? Infinity;
  }

  /** Puts a load on the host, or with -1 takes it off again. */
  carry(load: Load, sign: 1 | -1 = 1): void {
    this.memory += sign * load.memory;
    this.cpus += sign * load.cpus;
    this.threads += sign * load.threads;
    for (const mark of load.exclusive) this.#marks.set(mark, (this.#marks.get(mark) ?? 0) + sign);
    for (const mark of load.apart) this.#marks.set(mark, (this.#marks.get(mark) ?? 0) + sign);
    load.bin = sign === 1 ? this : null;
  }

  /** How often the host has any of these marks already. */
  count(marks: string[]): number {
    return marks.reduce((count, mark) => count + (this.#marks.get(mark) ?? 0), 0);
  }

  /** Whether a load can be added without causing an error. */
  accepts(load: Load): boolean {
    if (this.memory + load.memory > this.memoryLimit) return false;
    if (load.threads > 0 && this.threads + load.threads > (this.host.cpus ?? Infinity)) return false;
    return this.count(load.exclusive) === 0;
  }
}

/** Hosts of unknown size count as this large, so that they fill evenly. */
const NOMINAL_MEMORY = 2 ** 40;

/** How many placings the search may try beyond one for each load. It keeps a hopeless design from being slow. */
const SEARCH_STEPS = 5000;

function fullness(bin: Bin, load: Load): number {
  return (bin.memory + load.memory) / (bin.memoryLimit === Infinity ? NOMINAL_MEMORY : bin.memoryLimit || 1);
}

/** Lower is better. Each term outweighs all that follow it. */
function cost(bin: Bin, load: Load): number {
  const refusal = bin.accepts(load) ? 0 : 1e12 * (1 + bin.count(load.exclusive));
  const crowded = bin.cpus + load.cpus > bin.cpuLimit ? 1e3 : 0;
  return refusal + bin.count(load.apart) * 1e6 + crowded + fullness(bin, load);
}

/** Puts each load on the emptiest host that takes it. Returns whether every host did take what it was given. */
function balance(loads: Load[]): boolean {
  let sound = true;
  for (const load of loads) {
    let best: Bin | undefined;
    let lowest = Infinity;
    for (const bin of load.bins) {
      const value = cost(bin, load);
      if (best && value >= lowest) continue;
      best = bin;
      lowest = value;
    }
    sound &&= best?.accepts(load) ?? true;
    best?.carry(load);
  }
  return sound;
}

/** Tightest host first, going back on a choice when it leads nowhere. Leaves nothing placed if it fails. */
function search(loads: Load[]): boolean {
  const untried: Bin[][] = [];
  let depth = 0;
  for (let steps = loads.length + SEARCH_STEPS; steps > 0 && depth >= 0; steps--) {
    const load = loads[depth];
    if (!load) return true;
    load.bin?.carry(load, -1);
    const room = (bin: Bin): number => Math.min(bin.memoryLimit, Number.MAX_SAFE_INTEGER) - bin.memory;
    const options = untried[depth] ?? load.bins.filter((bin) => bin.accepts(load)).sort((a, b) => room(a) - room(b));
    untried[depth] = options;
    const bin = options.shift();
    bin?.carry(load);
    if (bin) depth++;
    else untried.length = depth--;
  }
  for (const load of loads) load.bin?.carry(load, -1);
  return false;
}

/** Gives every load a bin: evenly if that fits, else tightly, else evenly with the excess for the rules to report. */
export function pack(loads: Load[], bins: Bin[]): void {
  const ordered = loads.toSorted((a, b) => a.bins.length - b.bins.length || b.memory - a.memory || b.cpus - a.cpus);
  if (balance(ordered)) return;
  if (bins.reduce((spare, bin) => spare + bin.memoryLimit - bin.memory, 0) < 0) return;
  for (const load of ordered) load.bin?.carry(load, -1);
  if (!search(ordered)) balance(ordered);
}
