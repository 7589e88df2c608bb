import { type Feature, lazyPart } from "../../app/feature.ts";

export default {
  slots: { addresses: lazyPart(() => import("./AddressesView.tsx"), "AddressesView") },
} satisfies Feature;
