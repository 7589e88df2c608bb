/** The longest wait, in milliseconds, for a canvas that may never come: another view may be showing. */
const PATIENCE = 1500;

let drawn: (() => void) | undefined;

/** Waits until the canvas is on screen, so that nothing else competes with it for the connection. */
export function firstDrawing(): Promise<void> {
  return new Promise((resolve) => {
    drawn = resolve;
    setTimeout(resolve, PATIENCE);
  });
}

/** Called by the canvas when it shows a design. */
export function noteDrawing(): void {
  drawn?.();
}
