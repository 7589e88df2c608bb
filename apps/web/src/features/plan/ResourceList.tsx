import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactElement, useId, useMemo, useRef } from "react";
import { capitalise } from "../../ui/words.ts";
import type { Listing } from "./resources.task.ts";

const ROW_HEIGHT = 28;
const HEADING_HEIGHT = 34;

const STEPS = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
  ["PageDown", 10],
  ["PageUp", -10],
  ["End", Number.POSITIVE_INFINITY],
  ["Home", Number.NEGATIVE_INFINITY],
]);

interface Props {
  groups: Listing["groups"];
  chosen: string;
  choose(address: string): void;
}

/** The resources under their nodes. Only the rows in view are in the page. */
export function ResourceList({ groups, chosen, choose }: Props): ReactElement {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useMemo(
    () => groups.flatMap((group) => group.rows.map((row, index) => ({ ...row, heading: index === 0 ? group : null }))),
    [groups],
  );
  const at = rows.findIndex((row) => row.address === chosen);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    // A new function makes the virtualiser measure again, which new rows need.
    getItemKey: useMemo(() => (index: number) => rows[index]?.address ?? index, [rows]),
    estimateSize: (index) => ROW_HEIGHT + (rows[index]?.heading ? HEADING_HEIGHT : 0),
    overscan: 12,
  });
  const inView = list.getVirtualItems();

  function move(event: KeyboardEvent): void {
    const step = STEPS.get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    const next = Math.min(Math.max(at + step, 0), rows.length - 1);
    choose(rows[next]?.address ?? chosen);
    list.scrollToIndex(next);
  }

  return (
    <div
      className="plan-list"
      ref={scroller}
      role="listbox"
      aria-label="Resources by node"
      aria-activedescendant={inView.some(({ index }) => index === at) ? `${id}-${at}` : undefined}
      tabIndex={0}
      onKeyDown={move}
    >
      <div style={{ height: list.getTotalSize() }}>
        {inView.map(({ index, key, start }) => {
          const row = rows[index];
          return (
            row && (
              <div key={key} className="plan-row" style={{ top: start }}>
                {row.heading && (
                  <div className="plan-heading" style={{ height: HEADING_HEIGHT }} aria-hidden>
                    <strong>{row.heading.isNode ? row.heading.title : capitalise(row.heading.title)}</strong>
                    {row.heading.isNode && <span className="muted">node</span>}
                    <span className="muted plan-push">{row.heading.rows.length.toLocaleString("en")}</span>
                  </div>
                )}
                {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys */}
                <div
                  id={`${id}-${index}`}
                  role="option"
                  aria-selected={index === at}
                  aria-posinset={index + 1}
                  aria-setsize={rows.length}
                  style={{ height: ROW_HEIGHT }}
                  title={row.address}
                  onClick={() => choose(row.address)}
                >
                  <span>{row.name}</span>
                  <span className="muted mono">{row.read ? `data.${row.type}` : row.type}</span>
                </div>
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
