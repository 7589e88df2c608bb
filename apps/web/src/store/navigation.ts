import type { Path } from "@topoform/model";
import { useStore, type View } from "./store.ts";

/** Replaces the selection. An empty one stands for the design itself. */
export function select(selection: Path[]): void {
  if (JSON.stringify(selection) !== JSON.stringify(useStore.getState().selection)) useStore.setState({ selection });
}

/** Selects the item that holds a place, and asks the views to bring that place into sight. */
export function reveal(path: Path): void {
  useStore.setState({ selection: path.length > 0 ? [path.slice(0, 2)] : [], revealed: { path } });
}

/** Shows one of the views. */
export function setView(view: View): void {
  useStore.setState({ view });
}

/** Opens a feature's dialog, in place of any other. */
export function openDialog(id: string, props: object = {}): void {
  useStore.setState({ dialog: { id, props } });
}

/** Closes whichever dialog is open. */
export function closeDialog(): void {
  useStore.setState({ dialog: null });
}
