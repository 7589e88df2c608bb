import { type Feature, lazyPart } from "../../app/feature.ts";

export default {
  slots: { capacity: lazyPart(() => import("./CapacityPanel.tsx"), "CapacityPanel") },
} satisfies Feature;
