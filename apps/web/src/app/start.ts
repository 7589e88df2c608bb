import { blankDesign } from "../store/blank.ts";
import { open, settled } from "../store/document.ts";
import { useStore } from "../store/store.ts";
import { startTheme } from "../theme/theme.ts";
import { dismissOffers, toastError } from "../ui/toast.ts";
import { warmModel } from "../worker/model-client.ts";
import { type Feature, features, partsOf } from "./feature.ts";
import { startKeys } from "./keys.ts";

declare global {
  interface Window {
    /** A way in for browser tests and benchmarks. */
    topoform: { open: typeof open; text(): string; settled(): Promise<void> };
  }
}

/** Registers the features and starts what lives as long as the page. */
export function start(): void {
  features.push(
    ...Object.values(import.meta.glob<Feature>("../features/*/feature.ts", { eager: true, import: "default" })),
  );
  warmModel();
  startTheme();
  startKeys();
  // An offer made about one design must not act on the next.
  useStore.subscribe((state, before) => {
    if (before.document && state.document !== before.document) dismissOffers();
  });
  const started = Promise.all(features.map(async (feature) => feature.start?.())).catch(toastError);
  if (partsOf("welcome").length === 0) void open(blankDesign("libvirt"));
  window.topoform = {
    open: (text, options) => started.then(() => open(text, options)),
    text: () => useStore.getState().text,
    settled: async () => void (await settled()),
  };
}
