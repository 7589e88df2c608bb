import type { Path } from "@topoform/model";
import { reveal, setView } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";

/** Goes to a place in the design from the bottom strip, leaving the one view that cannot show places. */
export function showPlace(path: Path): void {
  if (useStore.getState().view === "plan") setView("canvas");
  reveal(path);
}
