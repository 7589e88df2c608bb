import { type Feature, lazyPart } from "../../app/feature.ts";
import { ChangeBadge } from "./ChangeBadge.tsx";
import { watchChanges } from "./changes.ts";

export default {
  // The badge is not lazy: every card has one, and each would suspend.
  slots: { plan: lazyPart(() => import("./PlanView.tsx"), "PlanView"), cardBadge: ChangeBadge },
  start: watchChanges,
} satisfies Feature;
