import { type ReactNode, useState } from "react";
import { Button } from "./Button.tsx";

interface PagedProps<Item> {
  items: Item[];
  page?: number;
  /** Gives an item's `li`. */
  children(item: Item, at: number): ReactNode;
}

/** A list that may be long, shown a page at a time. */
export function Paged<Item>({ items, page = 100, children }: PagedProps<Item>): ReactNode {
  const [shown, setShown] = useState(page);
  if (items.length === 0) return null;
  return (
    <>
      <ul>{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && <Button onClick={() => setShown(shown + page)}>Show more</Button>}
    </>
  );
}
