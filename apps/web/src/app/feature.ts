import { type ComponentType, createElement, type ReactNode, useEffect, useState } from "react";
import type { View } from "../store/store.ts";
import type { Action } from "./action.ts";

/** A place in the shell that features fill. */
export type SlotName =
  | View
  | "palette"
  | "review"
  | "inspector"
  | "problems"
  | "capacity"
  | "welcome"
  | "environment"
  | "status"
  | "share"
  | "export"
  | "banner"
  | "overlay";

/** What `features/NAME/feature.ts` exports by default. That file is in the first download, so it holds only pointers. */
export interface Feature {
  slots?: Partial<Record<SlotName, ComponentType>>;
  actions?: Action[];
  /** By the id that `openDialog` takes, which also gives them their props. */
  dialogs?: Record<string, ComponentType<never> | ComponentType>;
  /** Runs once, as the page loads. */
  start?(): unknown;
}

/** Filled before the first render. Only `start` may add to a feature's actions after that. */
export const features: Feature[] = [];

/** The components that fill a slot. */
export function partsOf(name: SlotName): ComponentType[] {
  return features.flatMap((feature) => feature.slots?.[name] ?? []);
}

/**
 * A named export, loaded when it is first shown. Unlike `React.lazy` it tries again after a failed download, and it
 * appears as soon as it arrives, where Suspense would hold it back for 300 ms.
 */
export function lazyPart<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Module[Name] {
  let loaded: ComponentType | null = null;
  function LazyPart(props: object): ReactNode {
    const [part, setPart] = useState(() => loaded);
    useEffect(() => {
      if (part) return;
      load().then(
        (module) => {
          loaded = module[name] as ComponentType;
          setPart(() => loaded);
        },
        // Thrown during the next render, where an error boundary sees it.
        (error: unknown) =>
          setPart(() => {
            throw error;
          }),
      );
    }, [part]);
    return part && createElement(part, props);
  }
  return LazyPart as Module[Name];
}
