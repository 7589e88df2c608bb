// What a machine's disks and interfaces have in common: each has an id, and a number that it keeps for life.
// These run for every part of every machine, so the usual case makes no lists.
import { freeKey } from "../design/keys.ts";

/** More than any platform attaches. The rules refuse a longer list, and resolving all of it would take long. */
export const MAX_ITEMS = 256;

interface Numbered {
  id: string;
  number: number;
}

/** The item with an id, among the first `count`. */
export function withId<T extends { id: string }>(
  items: readonly T[] | undefined,
  id: string,
  count = items?.length ?? 0,
): T | undefined {
  for (let at = 0; at < count; at++) if (items?.[at]?.id === id) return items[at];
  return undefined;
}

/** One kind of part. */
export interface Parts<Stated> {
  /** The id that it asks for. */
  idOf(stated: Stated, position: number): string;
  firstNumber: number;
  /** Whether only the first part may take the number of one that was removed. */
  retires: boolean;
}

/**
 * The id of the part at `position`, given those `made` before it. A repeated id is changed, so that the design still
 * resolves. The rules report the repeat.
 */
export function idAt<Stated>(parts: Parts<Stated>, list: Stated[], made: Numbered[], position: number): string {
  const id = parts.idOf(list[position] as Stated, position);
  return withId(made, id, position) ? anotherId(id, list.map(parts.idOf), made) : id;
}

function anotherId(id: string, wanted: string[], made: Numbered[]): string {
  return freeKey(id, (other) => wanted.includes(other) || withId(made, other) !== undefined);
}

function hasNumber(items: Numbered[], number: number, count: number): boolean {
  for (let at = 0; at < count; at++) if (items[at]?.number === number) return true;
  return false;
}

/** Its number: the recorded one, unless an earlier part has it; else the lowest that no part has or keeps. */
export function numberAt<Stated>(
  parts: Parts<Stated>,
  list: Stated[],
  made: Numbered[],
  position: number,
  records: Numbered[] | undefined,
  recorded: Numbered | undefined,
): number {
  if (!records) return parts.firstNumber + position;
  if (recorded && !hasNumber(made, recorded.number, position)) return recorded.number;
  return freeNumber(parts, list, made, position, records);
}

function freeNumber<Stated>(
  parts: Parts<Stated>,
  list: Stated[],
  made: Numbered[],
  position: number,
  records: Numbered[],
): number {
  const all: Numbered[] = [];
  for (const at of list.keys()) {
    const id = idAt(parts, list, all, at);
    all.push({ id, number: withId(records, id)?.number ?? -1 });
  }
  const taken = [...made.slice(0, position), ...all, ...(parts.retires && position > 0 ? records : [])];
  let number = parts.firstNumber;
  while (hasNumber(taken, number, taken.length)) number++;
  return number;
}
