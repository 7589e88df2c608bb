import { type State, useStore } from "../store/store.ts";
import type { MenuItem } from "../ui/Menu.tsx";
import { toastError } from "../ui/toast.ts";
import { features } from "./feature.ts";

export const ACTION_GROUPS = ["Add", "Edit", "Canvas", "View", "Site", "Design", "Export", "Help"] as const;

/** A command. Menus, keys, the command palette and the shortcut sheet all read the same list of these. */
export interface Action {
  id: string;
  label: string;
  group: (typeof ACTION_GROUPS)[number];
  /** Such as `Mod+Shift+Z`, where `Mod` is Command on a Mac and Control elsewhere. The first is the one shown. */
  keys?: string[];
  /** Other words that should find it in the command palette. */
  keywords?: string | string[];
  /** Its keys also work in a text field. */
  whileTyping?: boolean;
  /** It also works while no design is open. */
  withoutDesign?: boolean;
  enabled?(state: State): boolean;
  run(): unknown;
}

/** Every feature's actions. */
export function allActions(): Action[] {
  return features.flatMap((feature) => feature.actions ?? []);
}

/** The action with this id, if a feature has it. */
export function findAction(id: string): Action | undefined {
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
