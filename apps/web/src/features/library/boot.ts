import { useStore } from "../../store/store.ts";
import { listenForArrivals } from "../import/listeners.ts";
import { startAutosave } from "./autosave.ts";
import { replayJournal } from "./journal.ts";
import { closeDesign, FILE_PREFIX, openSaved, servesFile } from "./opening.ts";
import { useSession } from "./session.ts";

// A tab remembers its design in `history.state`: reload and Back work, and the address bar never shows
// something that looks like a link to share but opens in this browser only.

function designInHistory(): string | null {
  const id: unknown = history.state?.design;
  return typeof id === "string" ? id : null;
}

function addressCarriesDesign(): boolean {
  return location.hash.length > 1 || new URLSearchParams(location.search).has("url");
}

async function followAddress(): Promise<void> {
  const id = designInHistory();
  if (addressCarriesDesign()) {
    const { openAddress } = await import("../share/open-link.ts");
    await openAddress(location.href);
  } else if (id === null || !(await openSaved(id))) {
    if (useStore.getState().document) await closeDesign();
  }
  history.replaceState({ design: useStore.getState().document?.id ?? null }, "", location.pathname);
}

function recordInHistory(id: string | null): void {
  if (id === designInHistory()) return;
  // A link gives way to the design that it opened, or a reload would open it again over later edits.
  if (addressCarriesDesign() || !useSession.getState().started) {
    history.replaceState({ design: id }, "", location.pathname);
  } else {
    history.pushState({ design: id }, "");
  }
}

/** Opens what the page's address names, and from then on keeps the open design safe. */
export async function boot(): Promise<void> {
  startAutosave();
  listenForArrivals();
  useStore.subscribe(({ document }, previous) => {
    if (document !== previous.document) recordInHistory(document?.id ?? null);
  });
  window.addEventListener("popstate", () => void followAddress());
  try {
    await replayJournal();
    const id = designInHistory();
    if (servesFile() && !addressCarriesDesign() && (id === null || id.startsWith(FILE_PREFIX))) {
      await (await import("../serve/served-file.ts")).openServedFile();
    } else if (addressCarriesDesign() || id !== null) {
      await followAddress();
    }
  } finally {
    useSession.setState({ started: true });
  }
}
