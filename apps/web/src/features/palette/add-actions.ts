import type { Action } from "../../app/action.ts";
import { add } from "./add.ts";
import { ENTRIES, isOffered } from "./entries.ts";

/** A command for each entry of the palette. */
export const ADD_ACTIONS = ENTRIES.map(
  (entry): Action => ({
    id: `add.${entry.kind}`,
    label: `Add ${entry.noun}`,
    group: "Add",
    keys: entry.keys ? [entry.keys] : undefined,
    keywords: `new ${entry.section}`,
    enabled: ({ analysis }) => isOffered(entry, analysis?.topology.platform),
    run: () => add(entry),
  }),
);
