import { toast } from "../../ui/toast.ts";
import { servesFile } from "../serve/api.ts";

const CHECK_EVERY = 60 * 60_000;

/** Has the site kept for use offline, and offers a reload when a newer release has arrived. */
export async function register(): Promise<void> {
  // Without its server, a served file could be neither read nor saved.
  if (servesFile()) return;
  const running = document.querySelector<HTMLMetaElement>('meta[name="topoform-release"]')?.content;
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data.release === running) return;
    toast("A new release of Topoform is ready.", {
      sticky: true,
      action: { label: "Reload", run: () => location.reload() },
    });
  });
  const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  setInterval(() => registration.update().catch(() => undefined), CHECK_EVERY);
}
