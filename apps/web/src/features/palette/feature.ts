import type { Action } from "../../app/actions.ts";
import { type Feature, lazyPart } from "../../app/feature.ts";
import { select, setView } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { add } from "./add.ts";
import { ENTRIES, isOffered, SITE_SECTIONS } from "./entries.ts";

export default {
  slots: { palette: lazyPart(() => import("./Palette.tsx"), "Palette") },
  actions: [
    ...ENTRIES.map(
      (entry): Action => ({
        id: `add.${entry.kind}`,
        label: `Add ${entry.noun}`,
        group: "Add",
        keys: entry.keys ? [entry.keys] : undefined,
        keywords: `new ${entry.section}`,
        enabled: ({ analysis }) => isOffered(entry, analysis?.topology.platform),
        run: () => add(entry),
      }),
    ),
    ...([...SITE_SECTIONS, "clusters", null] as const).map(
      (section): Action => ({
        id: `site.${section ?? "design"}`,
        label: section ? `Edit ${section}` : "Edit the design's settings",
        group: "Site",
        run() {
          // These two views have no inspector.
          if (["code", "plan"].includes(useStore.getState().view)) setView("canvas");
          select(section ? [[section]] : []);
        },
      }),
    ),
  ],
} satisfies Feature;
