import type { Action } from "../../app/actions.ts";
import { type Feature, lazyPart } from "../../app/feature.ts";
import { select, setView } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { SITE_SECTIONS } from "./site-sections.ts";

const actions = ([...SITE_SECTIONS, "clusters", null] as const).map(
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
);

export default {
  slots: { palette: lazyPart(() => import("./Palette.tsx"), "Palette") },
  actions,
  // The entries come from the model's descriptors, which are too large for the first download.
  start: () => import("./add-actions.ts").then(({ ADD_ACTIONS }) => actions.unshift(...ADD_ACTIONS)),
} satisfies Feature;
