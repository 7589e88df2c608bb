import { type Feature, lazyPart } from "../../app/feature.ts";

export default { slots: { code: lazyPart(() => import("./CodeView.tsx"), "CodeView") } } satisfies Feature;
