import { actionItems } from "../../app/actions.ts";
import { select } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import type { MenuItem } from "../../ui/Menu.tsx";
import { isWire, pathOf, selectedIds } from "./ids.ts";

/** Selects what was clicked on, and gives the menu for it. */
export function contextMenuFor(target: Element): MenuItem[] {
  if (target instanceof HTMLElement && target.matches(".port")) target.click();
  const { selection } = useStore.getState();
  if (target.matches(".wire, .port") && selection.some(isWire)) return actionItems("canvas.rewire", "edit.delete");

  const id = target.closest<HTMLElement>(".react-flow__node")?.dataset.id;
  if (!id) {
    return [
      ...actionItems("add.machine", "add.nat", "edit.paste"),
      "separator",
      ...actionItems("edit.select-all", "canvas.tidy", "canvas.fit"),
    ];
  }
  if (!selectedIds(selection).has(id)) select([pathOf(id)]);
  const wire = pathOf(id)[0] === "nodes" ? ["canvas.wire"] : [];
  const edits = actionItems(...wire, "edit.rename", "edit.duplicate", "edit.copy", "edit.cut");
  return [...edits, "separator", ...actionItems("edit.delete")];
}
