import { type Feature, lazyPart } from "../../app/feature.ts";

export default {
  slots: { problems: lazyPart(() => import("./ProblemsPanel.tsx"), "ProblemsPanel") },
  actions: [
    {
      id: "problems.focus",
      label: "Go to the problems",
      group: "View",
      keys: ["P"],
      keywords: "errors warnings",
      run: () => document.querySelector<HTMLElement>(".problems .problem-message")?.focus(),
    },
  ],
} satisfies Feature;
