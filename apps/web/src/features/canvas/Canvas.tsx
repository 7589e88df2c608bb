import "@xyflow/react/base.css";
import "./canvas.css";
import "./parts/cards.css";
import "./parts/rails.css";
import "./parts/wires.css";
import "./parts/far.css";
import { ReactFlowProvider, type Viewport } from "@xyflow/react";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { useStore } from "../../store/store.ts";
import { LazyMenuPopup, type MenuItem } from "../../ui/Menu.tsx";
import { bringIntoView, openingViewport } from "./camera.ts";
import { contextMenuFor } from "./context-menu.ts";
import { Flow, viewports } from "./Flow.tsx";
import { onCanvasKey } from "./gestures/keyboard.ts";
import { Absent } from "./parts/Absent.tsx";

/** The drawing of the open design. */
export function Canvas(): ReactNode {
  const document = useStore((state) => state.document);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [start, setStart] = useState<{ document: object; viewport: Viewport; key: number } | null>(null);
  const [menu, setMenu] = useState<{ at: { x: number; y: number }; items: MenuItem[] } | null>(null);

  // The first frame is already fitted, which needs the canvas's size before React Flow mounts.
  useLayoutEffect(() => {
    if (!element || !document) return;
    const viewport = viewports.get(document) ?? openingViewport(element.getBoundingClientRect());
    setStart((before) => ({ document, viewport, key: (before?.key ?? 0) + 1 }));
  }, [element, document]);

  useEffect(() => {
    addEventListener("keydown", onCanvasKey);
    return () => removeEventListener("keydown", onCanvasKey);
  }, []);

  return (
    <div className="canvas-view">
      <Absent />
      <section
        ref={setElement}
        className="canvas"
        aria-label="Canvas"
        tabIndex={-1}
        onFocus={({ target }) => {
          const id = target.matches(".react-flow__node:focus-visible") && target.dataset.id;
          if (id) bringIntoView(new Set([id]));
        }}
        onContextMenu={(event) => {
          event.preventDefault();
          if (!(event.target instanceof Element) || !event.target.closest(".react-flow__pane")) return;
          setMenu({ at: { x: event.clientX, y: event.clientY }, items: contextMenuFor(event.target) });
        }}
      >
        {element && start?.document === document && (
          <ReactFlowProvider key={start.key}>
            <Flow element={element} design={start.document} viewport={start.viewport} />
          </ReactFlowProvider>
        )}
        {element && menu && <LazyMenuPopup opener={element} {...menu} onClose={() => setMenu(null)} />}
      </section>
    </div>
  );
}
