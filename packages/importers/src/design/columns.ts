import { addToAddress, formatAddress, type Json, parseAddress } from "@topoform/model";

/** Whether two JSON values are the same. Both come from one writer, so their keys are in the same order. */
export function same(a: Json | undefined, b: Json | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The value that occurs most often; among equals, the first. */
export function commonest<T extends Json | undefined>(values: T[]): T | undefined {
  const counts = new Map<string | undefined, { value: T; count: number }>();
  for (const value of values) {
    const text = JSON.stringify(value);
    counts.set(text, { value, count: (counts.get(text)?.count ?? 0) + 1 });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count)[0]?.value;
}

/**
 * One value for each machine, as a design states it: a first value that counts up, or a list.
 * Null where neither will do, because some machines have none or the indexes have gaps.
 */
export function perMachine(values: (string | number | undefined)[], offsets: number[]): Json | undefined {
  const [first] = values;
  if (values.every((value, place) => value === countedUp(first, offsets[place] ?? 0))) return first;
  const stated = values.filter((value) => value !== undefined).filter((value) => !isWord(value));
  return stated.length === values.length && offsets.at(-1) === values.length - 1 ? stated : null;
}

function isWord(value: string | number): boolean {
  return value === "dhcp" || value === "none";
}

function countedUp(first: string | number | undefined, steps: number): string | number | undefined {
  if (first === undefined || steps === 0 || isWord(first)) return first;
  if (typeof first === "number") return first + steps;
  const address = parseAddress(first);
  const next = address && addToAddress(address, steps);
  if (next) return formatAddress(next);
  const mac = Number.parseInt(first.replaceAll(":", ""), 16) + steps;
  return mac
    .toString(16)
    .padStart(12, "0")
    .replace(/..(?!$)/g, "$&:");
}

/** The shortest list of hosts that deals the machines as they are, or undefined if gaps in the indexes prevent it. */
export function dealtHosts(hosts: string[], offsets: number[]): string[] | undefined {
  const distinct = [...new Set(hosts)];
  return hosts.every((host, place) => host === distinct[(offsets[place] ?? 0) % distinct.length])
    ? distinct
    : undefined;
}
