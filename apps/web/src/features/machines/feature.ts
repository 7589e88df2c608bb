import { type Feature, lazyPart } from "../../app/feature.ts";

export default {
  slots: { machines: lazyPart(() => import("./MachinesView.tsx"), "MachinesView") },
} satisfies Feature;
