import type { Series } from "./series.ts";

/**
 * Finds MACs numbered by hand as PREFIX:MACHINE:NIC, which one pattern can state for the whole design.
 * Gives the pattern, and the nodes in the order that gives each machine its number.
 */
export function findMacPattern(series: Series[]): { pattern: string; order: Series[] } | undefined {
  const firstMac = (each: Series): string => each.members[0]?.machine.nics[0]?.mac ?? "~";
  const order = series.toSorted((a, b) => Number(firstMac(a) > firstMac(b)) - Number(firstMac(a) < firstMac(b)));
  const machines = order.flatMap(({ members }) => members.map(({ machine }) => machine));
  const prefix = machines[0]?.nics[0]?.mac?.slice(0, 12);
  const hex = (place: number): string => (place + 1).toString(16).padStart(2, "0");
  const fits = machines.every(({ nics }, slot) =>
    nics.every(({ mac }, nic) => mac === undefined || mac === `${prefix}${hex(slot)}:${hex(nic)}`),
  );
  const numbered = machines.filter(({ nics }) => nics[0]?.mac !== undefined).length;
  if (!fits || numbered < 2 || machines.length > 0xff) return undefined;
  return { pattern: `${prefix}{slot:02x}:{nic:02x}`, order };
}
