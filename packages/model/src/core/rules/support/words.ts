import { sizeInWords } from "../../design/size.ts";
import type { Machine } from "../../resolve/topology.ts";

const MOST_NAMED = 4;

/** `a`, `a and b`, `a, b and c`; of a long list, `a, b, c and 47 more`. */
export function listed(words: Iterable<string | number>, joiner = "and"): string {
  const all = [...new Set(words)];
  if (all.length > MOST_NAMED)
    return `${all.slice(0, MOST_NAMED - 1).join(", ")} and ${all.length - MOST_NAMED + 1} more`;
  return all.length < 2 ? all.join("") : `${all.slice(0, -1).join(", ")} ${joiner} ${all.at(-1)}`;
}

/** `1 machine`, `5,000 machines`. */
export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${`${count}`.replace(/\B(?=(\d{3})+$)/g, ",")} ${Number(count) === 1 ? one : many}`;
}

/** The machines by name. */
export function named(machines: readonly Machine[]): string {
  return listed(machines.map((machine) => machine.name));
}

/** The machines by name, with the verb that agrees: `a has`, `a and b have`. */
export function namedDo(machines: readonly Machine[], one: string, many: string): string {
  return `${named(machines)} ${new Set(machines.map((machine) => machine.name)).size === 1 ? one : many}`;
}

/** A size for a sentence: exact where that is short, else to two decimals of a GiB. */
export function amount(bytes: number): string {
  return sizeInWords(bytes);
}

/** Why a name is too long, as the end of a sentence; null if it is not. */
export function tooLong(length: number, most: number): string | null {
  return length > most ? `it has ${length} characters, and the most is ${most}` : null;
}

/** A user's text for a sentence: in quotes, on one line, and not too long. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}…` : text);
}
