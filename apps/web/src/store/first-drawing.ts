import { useStore } from "./store.ts";

/** The longest wait, in milliseconds, for a canvas that may never come: it may have failed to load. */
const PATIENCE = 5000;

const DRAWN = "topoform:drawn";

/** Waits until the canvas is on screen, so that nothing else competes with it for the connection. */
export function firstDrawing(): Promise<void> {
  if (document.hidden || useStore.getState().view !== "canvas") return Promise.resolve();
  return new Promise((resolve) => {
    addEventListener(DRAWN, () => resolve(), { once: true });
    setTimeout(resolve, PATIENCE);
  });
}

/** Called by the canvas when it shows a design. */
export function noteDrawing(): void {
  dispatchEvent(new Event(DRAWN));
}
