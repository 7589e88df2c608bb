import type { Feature } from "../../app/feature.ts";

/** The designer gets the connection to itself first. */
const DELAY = 2000;

export default {
  start() {
    if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
    // The site works without it, so a failure is not worth the user's attention.
    setTimeout(() => import("./register.ts").then((module) => module.register()).catch(() => undefined), DELAY);
  },
} satisfies Feature;
