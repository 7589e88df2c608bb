import { settled } from "../store/document.ts";
import { useStore } from "../store/store.ts";
import { startTheme } from "../theme/theme.ts";
import { dismissOffers, toastError } from "../ui/toast.ts";
import { model } from "../worker/model-client.ts";
import { type Feature, features } from "./feature.ts";
import { startKeys } from "./keys.ts";

declare global {
  interface Window {
    /** A way in for browser tests and benchmarks. */
    topoform: {
      open(text: string, options?: { id?: string }): Promise<void>;
      text(): string;
      settled(): Promise<void>;
    };
  }
}

/** Registers the features and starts what lives as long as the page. */
export function start(): void {
  features.push(
    ...Object.values(import.meta.glob<Feature>("../features/*/feature.ts", { eager: true, import: "default" })),
  );
  model.warm();
  startTheme();
  startKeys();
  // An offer such as Undo is about the design as it was when the offer was made.
  useStore.subscribe(({ document, text, analysedText }, before) => {
    if (document !== before.document || text !== before.text || analysedText !== before.analysedText) dismissOffers();
  });
  const started = Promise.all(features.map(async (feature) => feature.start?.())).catch(toastError);
  const page = started.then(() => import("../features/library/page.ts"));
  window.topoform = {
    open: async (text, options) => void (await (await page).tab.openNew(text, {}, options?.id)),
    text: () => useStore.getState().text,
    async settled() {
      await (await page).tab.idle();
      await settled();
    },
  };
}
