import { runAction } from "../../../app/actions.ts";
import { isInPopup } from "../../../app/keys.ts";
import { select } from "../../../store/navigation.ts";
import { useStore } from "../../../store/store.ts";
import { pan } from "../camera.ts";
import { idOf, pathOf, selectedIds } from "../ids.ts";
import { sceneNow } from "../live-scene.ts";
import { GRID, type Point } from "../scene/geometry.ts";
import { nudge, stretch } from "./moving.ts";

const DIRECTIONS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

function onArrow(event: KeyboardEvent, { x, y }: Point): void {
  const { cards, rails, frames } = sceneNow();
  const selected = selectedIds(useStore.getState().selection);
  const ids = new Set([...cards, ...rails, ...frames].map(({ id }) => id).filter((id) => selected.has(id)));
  const step = event.shiftKey ? 4 * GRID : GRID;
  const rail = ids.size === 1 ? rails.find(({ id }) => ids.has(id)) : undefined;
  if (rail && x !== 0 && (event.ctrlKey || event.metaKey)) stretch(rail, x * 4 * step);
  else if (ids.size > 0) nudge(ids, { x: x * step, y: y * step });
  else pan({ x: x * 8 * step, y: y * 8 * step });
}

/** The keys that belong to the canvas alone: arrows, and Enter or Space on a focused item. Enter on the selected one goes to its fields. */
export function onCanvasKey(event: KeyboardEvent): void {
  const { target } = event;
  if (event.defaultPrevented || event.altKey || !(target instanceof HTMLElement) || isInPopup(target)) return;
  if (target !== document.body && !target.closest(".canvas, .palette")) return;
  const direction = DIRECTIONS.get(event.key);
  const id = target.matches(".react-flow__node") ? target.dataset.id : undefined;
  if (direction) {
    event.preventDefault();
    onArrow(event, direction);
  } else if (id && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    const { selection } = useStore.getState();
    const others = selection.filter((path) => idOf(path) !== id);
    const isChosen = selection.length === 1 && others.length === 0;
    if (isChosen && event.key === "Enter" && !event.shiftKey) runAction("inspector.focus");
    else if (!event.shiftKey) select([pathOf(id)]);
    else select(others.length < selection.length ? others : [...selection, pathOf(id)]);
  }
}
