// What a machine's disks and interfaces have in common: each has an id, and a number that it keeps for life.
import { freeKey } from "../design/keys.ts";

/** More than any platform attaches. The rules refuse a longer list, and resolving all of it would take long. */
export const MAX_ITEMS = 256;

interface Numbered {
  id: string;
  number: number;
}

/** The item with an id. */
export function withId<T extends { id: string }>(items: readonly T[] | undefined, id: string): T | undefined {
  if (items) for (const item of items) if (item.id === id) return item;
  return undefined;
}

/** Makes ids distinct, so that a design with a repeated one still resolves. The rules report the repeat. */
export function distinctIds(wanted: string[]): string[] {
  if (wanted.every(isFirstOfItsKind)) return wanted;
  const ids: string[] = [];
  for (const id of wanted) {
    ids.push(ids.includes(id) ? freeKey(id, (other) => ids.includes(other) || wanted.includes(other)) : id);
  }
  return ids;
}

function isFirstOfItsKind<T>(item: T, position: number, items: readonly T[]): boolean {
  return items.indexOf(item) === position;
}

/**
 * Numbers a machine's disks or interfaces from `first`. Each keeps its recorded number, and the others take the lowest
 * that is not kept. With `retire`, only the first item may take the number of one that was removed.
 */
export function numberItems(ids: string[], records: Numbered[] | undefined, first: number, retire = false): number[] {
  if (!records) return ids.map((_, position) => first + position);
  const recorded = ids.map((id) => withId(records, id)?.number ?? -1);
  if (!recorded.includes(-1) && recorded.every(isFirstOfItsKind)) return recorded;
  const isRetired = (number: number): boolean => retire && records.some((record) => record.number === number);
  let next = first;
  return recorded.map((number, position) => {
    if (number >= 0 && isFirstOfItsKind(number, position, recorded)) return number;
    while (recorded.includes(next) || (position > 0 && isRetired(next))) next++;
    return next++;
  });
}
