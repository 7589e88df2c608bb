import type { State } from "../store/store.ts";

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
