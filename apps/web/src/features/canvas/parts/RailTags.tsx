import { useViewportStore } from "@xyflow/react";
import type { ReactNode } from "react";
import type { Rail } from "../scene/scene.ts";

/** Names, at the left edge of the canvas, the rails whose own labels have been panned out of sight. */
export function RailTags({ rails }: { rails: Rail[] }): ReactNode {
  const [left, top, zoom] = useViewportStore((state) => state.transform);
  const height = useViewportStore((state) => state.height);
  return rails.map(({ id, x, y, width, facts }) => {
    const [start, end, at] = [x * zoom + left, (x + width) * zoom + left, y * zoom + top];
    if (start > -24 || end < 120 || at < 0 || at > height) return null;
    return (
      <span key={id} className="rail-tag" style={{ top: at, background: facts.color }} aria-hidden="true">
        {facts.key}
      </span>
    );
  });
}
