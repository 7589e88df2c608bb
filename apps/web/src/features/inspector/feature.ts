import { type Feature, lazyPart } from "../../app/feature.ts";

export default {
  slots: { inspector: lazyPart(() => import("./Inspector.tsx"), "Inspector") },
  actions: [
    {
      id: "inspector.focus",
      label: "Go to the inspector",
      group: "View",
      keys: ["I"],
      keywords: "edit properties fields",
      run: () => document.querySelector<HTMLElement>(".inspector-body :is(input, select, textarea, button)")?.focus(),
    },
  ],
} satisfies Feature;
