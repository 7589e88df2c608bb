// What a machine's disks and interfaces have in common: each has an id, and a number that it keeps for life.
import { freeKey } from "../design/keys.ts";

/** More than any platform attaches. The rules refuse a longer list, and resolving all of it would take long. */
export const MAX_ITEMS = 256;

interface Numbered {
  id: string;
  number: number;
}

interface Numbering {
  first: number;
  /** Whether only the first part may take the number of one that was removed. */
  retires: boolean;
}

/**
 * Gives parts their ids and numbers. A repeated id is changed, so that the design still resolves, and the rules report
 * it. A part keeps its recorded number unless an earlier one has that; any other gets the lowest that is free.
 */
export function numberParts<R extends Numbered>(
  wanted: string[],
  records: R[] | undefined,
  { first, retires }: Numbering,
): (Numbered & { recorded: R | undefined })[] {
  const ids = new Set<string>();
  for (const id of wanted) ids.add(ids.has(id) ? freeKey(id, (other) => ids.has(other) || wanted.includes(other)) : id);
  const parts = [...ids].map((id) => ({ id, number: first, recorded: records?.find((record) => record.id === id) }));
  const given = new Set<number>();
  for (const [position, part] of parts.entries()) {
    if (!records) part.number = first + position;
    else if (part.recorded && !given.has(part.recorded.number)) part.number = part.recorded.number;
    else {
      const kept = retires && position > 0 ? records : parts.flatMap(({ recorded }) => recorded ?? []);
      const taken = new Set([...given, ...kept.map(({ number }) => number)]);
      while (taken.has(part.number)) part.number++;
    }
    given.add(part.number);
  }
  return parts;
}
