import { locate } from "../camera.ts";
import { sceneNow } from "../live-scene.ts";
import { RAIL_PITCH } from "../scene/geometry.ts";
import type { Rail } from "../scene/scene.ts";

type Pointer = { clientX: number; clientY: number };

/** Pixels that a press must travel to be a drag, not a click. */
const SLACK = 4;

/**
 * Follows a press until it is released. `end` gets null if the drag is called off, by Escape for one. A press that
 * never becomes a drag calls neither, and stays a click.
 */
export function followDrag(
  press: Pointer & { button: number },
  { move, end }: { move(at: Pointer): void; end(at: Pointer | null): void },
): void {
  if (press.button !== 0) return;
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  let state: "pressed" | "dragging" | "called off" = "pressed";

  function finish(at: Pointer | null): void {
    document.documentElement.classList.remove("is-dragging");
    if (state === "dragging") end(at);
  }
  addEventListener(
    "pointermove",
    (event) => {
      if (state === "pressed" && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= SLACK) {
        state = "dragging";
        document.documentElement.classList.add("is-dragging");
      }
      if (state === "dragging") move(event);
    },
    options,
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      finish(null);
      state = "called off";
    },
    options,
  );
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(
      type,
      (event) => {
        listeners.abort();
        if (state !== "pressed") swallowClick();
        finish(type === "pointerup" ? event : null);
      },
      options,
    );
  }
}

/** The browser ends a drag with a click on whatever holds both its ends. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}

/** The rail nearest the pointer, within `reach` pixels. With `beyondEnds`, a rail counts as running on for ever. */
export function railAt(pointer: Pointer, reach: number, beyondEnds = false): Rail | undefined {
  const { x, y, pixel, inside } = locate(pointer);
  if (!inside) return undefined;
  const limit = Math.min(reach * pixel, RAIL_PITCH / 2);
  const beyond = (rail: Rail) => Math.max(0, rail.x - x, x - rail.x - rail.width);
  return sceneNow()
    .rails.filter((rail) => Math.abs(rail.y - y) <= limit && (beyondEnds || beyond(rail) <= limit))
    .sort((a, b) => beyond(a) - beyond(b) || Math.abs(a.y - y) - Math.abs(b.y - y))[0];
}
