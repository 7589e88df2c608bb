import type { Item } from "@topoform/model";

/** The comment above a call: a title, then the descriptions of the items that have no attribute to hold theirs. */
export function headed(title: string, items: Item[]): string {
  return [title, ...items.flatMap(({ key, description }) => (description ? [`${key}: ${description}`] : []))].join(
    "\n",
  );
}
