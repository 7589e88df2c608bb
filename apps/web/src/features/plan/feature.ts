import { type Feature, lazyPart } from "../../app/feature.ts";

export default {
  slots: { plan: lazyPart(() => import("./PlanView.tsx"), "PlanView") },
  start: () => import("./changes.ts").then((module) => module.watchChanges()),
} satisfies Feature;
