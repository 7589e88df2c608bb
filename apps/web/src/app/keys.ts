import { closeDialog } from "../store/navigation.ts";
import { useStore } from "../store/store.ts";
import { allActions, isEnabled, runAction } from "./actions.ts";

/** Whether keys pressed on this element belong to a field. */
export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("textarea, select, input:not([type=checkbox], [type=radio])"))
  );
}

/** Whether this element is in a dialog or menu, which keep their keys to themselves. */
export function isInPopup(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("[role=dialog], [role=alertdialog], [role=menu]") !== null;
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.split(/\+(?!$)/);
  const key = (parts.at(-1) ?? "").toLowerCase();
  // Layouts differ in which digits and signs need Shift.
  const shiftMatters = /^[a-z]/.test(key);
  // On a layout without Latin letters, a letter means the key in its place.
  const pressed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  return (
    pressed.toLowerCase() === key &&
    parts.includes("Mod") === (event.ctrlKey || event.metaKey) &&
    parts.includes("Alt") === event.altKey &&
    (!shiftMatters || parts.includes("Shift") === event.shiftKey)
  );
}

/** Runs actions when their keys are pressed. */
export function startKeys(): void {
  window.addEventListener("keydown", (event) => {
    // Autofill sends key events that have no key.
    if (!event.key || event.defaultPrevented || event.isComposing || isInPopup(event.target)) return;
    // What is typed while a dialog loads was meant for it.
    if (useStore.getState().dialog) {
      if (event.key === "Escape") closeDialog();
      return;
    }
    const typing = isTyping(event.target);
    // A slip in a panel, with the focus on one of its buttons, must not add to or delete from the design.
    const inPanel = event.target instanceof Element && event.target.closest(".shell-inspector, [role=grid]") !== null;
    const isBare = !event.ctrlKey && !event.metaKey && !["F2", "Escape"].includes(event.key);
    const action = allActions().find(
      (each) => (!typing || each.whileTyping) && each.keys?.some((keys) => matches(keys, event)) && isEnabled(each),
    );
    // The clipboard's keys are left to the browser, whose own events carry the data without asking for permission.
    if (!action || ["Mod+C", "Mod+X", "Mod+V"].some((keys) => matches(keys, event))) return;
    if (inPanel && isBare && (action.group === "Add" || action.group === "Edit" || action.group === "Canvas")) return;
    event.preventDefault();
    runAction(action.id);
  });
}
