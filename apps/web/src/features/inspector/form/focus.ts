import type { Path } from "@topoform/model";
import { useEffect, useState } from "react";
import { create } from "zustand";
import { useStore } from "../../../store/store.ts";
import { startsWith } from "./place.ts";

/** The place that the inspector is about to show. Whatever hides it opens. */
const useWanted = create<{ path: Path | null; takeFocus: boolean }>(() => ({ path: null, takeFocus: false }));

/** Opens the inspector's folds down to a place, and puts the cursor there. */
export function goToField(path: Path, takeFocus = true): void {
  useWanted.setState({ path, takeFocus });
}

/** Whether something is open. It opens by itself when the wanted place is one that it `holds`. */
export function useOpen(initially: boolean, holds: Path[]): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(initially);
  const wanted = useWanted(({ path }) => path !== null && holds.some((each) => startsWith(path, each)));
  if (wanted && !open) setOpen(true);
  return [open || wanted, setOpen];
}

/** The `data-at` by which an element is found from a path. */
export function mark(path: Path): string {
  return path.join(".");
}

function nearest(root: HTMLElement, path: Path): HTMLElement | null {
  for (let length = path.length; length > 0; length--) {
    const found = root.querySelector<HTMLElement>(`[data-at="${CSS.escape(mark(path.slice(0, length)))}"]`);
    if (found) return found;
  }
  return null;
}

/** The inspector comes and goes with the views, and must not answer an old request again. */
const answered = new WeakSet<object>();

/** Carries out `goToField` and the store's `reveal` within an element. */
export function useFieldFocus(root: { current: HTMLElement | null }): void {
  const revealed = useStore((state) => state.revealed);
  useEffect(() => {
    if (!revealed || answered.has(revealed)) return;
    answered.add(revealed);
    // Finding a card leaves the cursor on the canvas; only a place within an item is a field.
    const isItem =
      revealed?.path.length === 2 && ["nodes", "balancers", "networks", "clusters"].includes(String(revealed.path[0]));
    if (revealed && !isItem) goToField(revealed.path);
  }, [revealed]);

  const { path, takeFocus } = useWanted();
  useEffect(() => {
    if (!path) return;
    useWanted.setState({ path: null });
    const element = root.current && nearest(root.current, path);
    element?.scrollIntoView({ block: "nearest" });
    if (!takeFocus) return;
    const control = element?.querySelector<HTMLElement>("input, select, textarea") ?? element?.querySelector("button");
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }, [path, takeFocus, root]);
}
