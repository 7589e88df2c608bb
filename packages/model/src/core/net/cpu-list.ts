/** The most threads that Linux can be built for. It also bounds what a list can expand to. */
export const MAX_THREADS = 8192;

/** Reads a Linux CPU list such as `0-3,16-19` into sorted, distinct threads. Null if malformed or reversed. */
export function parseCpuList(text: string): number[] | null {
  const runs: [number, number][] = [];
  for (const part of text.split(",")) {
    const match = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(part);
    if (!match) return null;
    const first = Number(match[1]);
    const last = Number(match[2] ?? first);
    if (last < first || last >= MAX_THREADS) return null;
    runs.push([first, last]);
  }
  const threads: number[] = [];
  for (const [first, last] of runs.sort((a, b) => a[0] - b[0])) {
    for (let thread = Math.max(first, (threads.at(-1) ?? -1) + 1); thread <= last; thread++) threads.push(thread);
  }
  return threads;
}

/** Writes threads as a hypervisor reads them back: sorted, with every run as a range (`0-1`, never `0,1`). */
export function formatCpuList(threads: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const thread of [...threads].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && thread <= run[1] + 1) run[1] = thread;
    else runs.push([thread, thread]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join(",");
}
