import { type Feature, lazyPart } from "../../app/feature.ts";

export default {
  slots: { review: lazyPart(() => import("./ReviewPanel.tsx"), "ReviewPanel") },
  dialogs: { "plan-review": lazyPart(() => import("./ReviewPanel.tsx"), "PlanReviewDialog") },
} satisfies Feature;
