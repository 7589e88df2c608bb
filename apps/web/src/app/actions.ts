import { type State, useStore } from "../store/store.ts";
import type { MenuItem } from "../ui/menu-item.ts";
import { toastError } from "../ui/toast.ts";
import type { Action } from "./action.ts";
import { features } from "./feature.ts";

export { ACTION_GROUPS, type Action } from "./action.ts";

/** Every feature's actions. */
export function allActions(): Action[] {
  return features.flatMap((feature) => feature.actions ?? []);
}

/** The action with this id, if a feature has it. */
function findAction(id: string): Action | undefined {
  return allActions().find((action) => action.id === id);
}

/** Whether an action can run now. */
export function isEnabled(action: Action, state: State = useStore.getState()): boolean {
  return (action.withoutDesign === true || state.analysis !== null) && (action.enabled?.(state) ?? true);
}

/** Runs an action if it is enabled, and tells the user if it fails. */
export function runAction(id: string): void {
  const action = findAction(id);
  if (action && isEnabled(action)) (async () => action.run())().catch(toastError);
}

/** Menu entries for the actions with these ids. */
export function actionItems(...ids: string[]): MenuItem[] {
  return ids.flatMap((id) => {
    const action = findAction(id);
    if (!action) return [];
    return { label: action.label, keys: action.keys?.[0], disabled: !isEnabled(action), onSelect: () => runAction(id) };
  });
}
