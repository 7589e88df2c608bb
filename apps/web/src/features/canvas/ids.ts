import type { Path } from "@topoform/model";

/** The id on the canvas of the item that holds a place: `nodes/web`. */
export function idOf(path: Path): string {
  return path.slice(0, 2).join("/");
}

/** The place in the design of an item on the canvas. */
export function pathOf(id: string): Path {
  const slash = id.indexOf("/");
  return [id.slice(0, slash), id.slice(slash + 1)];
}

/** Whether a place is an interface, which the canvas draws as a wire. */
export function isWire(path: Path): boolean {
  return path[0] === "nodes" && path.at(-2) === "interfaces";
}

/** The ids of the selected items. A selected wire does not select its card. */
export function selectedIds(selection: Path[]): Set<string> {
  return new Set(selection.filter((path) => path.length >= 2 && !isWire(path)).map(idOf));
}

/** The keys of the selected items of one section. */
export function selectedKeys(selection: Path[], section: string): string[] {
  return [...new Set(selection.flatMap((path) => (path[0] === section && path.length >= 2 ? String(path[1]) : [])))];
}

/** The element of an item on the canvas. */
export function elementOf(id: string): HTMLElement | null {
  return document.querySelector(`.react-flow__node[data-id="${CSS.escape(id)}"]`);
}
