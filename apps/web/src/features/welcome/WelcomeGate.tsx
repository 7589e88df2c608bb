import type { ReactNode } from "react";
import { lazyPart } from "../../app/feature.ts";
import { useStore } from "../../store/store.ts";

const Welcome = lazyPart(() => import("./Welcome.tsx"), "Welcome");

/** Holds the welcome back, so that a page that opens straight onto a design neither flashes it nor downloads it. */
export function WelcomeGate(): ReactNode {
  return useStore(({ started }) => started) && <Welcome />;
}
