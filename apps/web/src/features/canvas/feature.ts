import type { Action } from "../../app/action.ts";
import { type Feature, lazyPart } from "../../app/feature.ts";
import { edit, settled } from "../../store/document.ts";
import { openDialog, setView } from "../../store/navigation.ts";
import { type State, useStore } from "../../store/store.ts";
import { elementOf, idOf, isWire, selectedKeys } from "./ids.ts";

const loadCanvas = () => import("./Canvas.tsx");
// The camera brings the drawing, and with it the model's descriptors.
const loadCamera = () => import("./camera.ts");
const fit = async () => (await loadCamera()).fit();
const isShown = ({ view }: State) => view === "canvas";
const ZOOM_STEP = 1.25;

async function wire(): Promise<void> {
  await settled();
  if (selectedKeys(useStore.getState().selection, "nodes").length > 0) openDialog("wire");
}

/** Without stored places the canvas arranges itself, and keeps doing so until something is dragged. */
async function tidy(): Promise<void> {
  setView("canvas");
  await edit(({ design }) => (design.layout ? [{ op: "delete", path: ["layout"] }] : []));
  await fit();
}

function focus(): void {
  const [first] = useStore.getState().selection;
  ((first && elementOf(idOf(first))) ?? document.querySelector<HTMLElement>(".canvas"))?.focus({ preventScroll: true });
}

function zoomAction(id: string, label: string, keys: string[], next: (now: number) => number): Action {
  return {
    id: `canvas.zoom-${id}`,
    label,
    group: "Canvas",
    keys,
    enabled: isShown,
    run: async () => (await loadCamera()).zoom(next),
  };
}

export default {
  slots: { canvas: lazyPart(loadCanvas, "Canvas") },
  dialogs: { wire: lazyPart(() => import("./WireDialog.tsx"), "WireDialog") },
  start: () => void loadCanvas().catch(() => undefined),
  actions: [
    {
      id: "canvas.rewire",
      label: "Move the wire to another network…",
      group: "Edit",
      keys: ["W"],
      enabled: ({ selection }) => selection.some(isWire),
      run: wire,
    },
    {
      id: "canvas.wire",
      label: "Wire to a network…",
      group: "Edit",
      keys: ["W"],
      keywords: "connect disconnect interface nic attach",
      enabled: ({ selection, busy }) => busy || selectedKeys(selection, "nodes").length > 0,
      run: wire,
    },
    { id: "canvas.tidy", label: "Tidy", group: "Canvas", keys: ["T"], keywords: "arrange layout", run: tidy },
    { id: "canvas.fit", label: "Fit", group: "Canvas", keys: ["F"], keywords: "zoom all", enabled: isShown, run: fit },
    zoomAction("in", "Zoom in", ["+", "="], (now) => now * ZOOM_STEP),
    zoomAction("out", "Zoom out", ["-"], (now) => now / ZOOM_STEP),
    zoomAction("reset", "Zoom to 100%", ["0"], () => 1),
    { id: "canvas.focus", label: "Go to the canvas", group: "View", keys: ["C"], enabled: isShown, run: focus },
  ],
} satisfies Feature;
