import { useStore } from "../../store/store.ts";
import { listenForArrivals } from "../import/listeners.ts";
import { servesFile } from "../serve/api.ts";
import { library, tab } from "./page.ts";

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
  } else if (id === null || !(await tab.openSaved(id))) {
    // The user may have chosen to stay, and is not asked twice.
    if (id === null || tab.design?.keeping.browser.state !== "failed") await tab.close();
  }
  history.replaceState({ design: useStore.getState().document?.id ?? null }, "", location.pathname);
}

function recordInHistory(id: string | null): void {
  if (id === designInHistory()) return;
  // A link gives way to the design that it opened, or a reload would open it again over later edits.
  if (addressCarriesDesign() || !useStore.getState().started) {
    history.replaceState({ design: id }, "", location.pathname);
  } else {
    history.pushState({ design: id }, "");
  }
}

function saveAsPageGoes(): void {
  document.addEventListener("visibilitychange", () => void (tab.design?.file ?? tab.design)?.sync());
  window.addEventListener("pagehide", () => tab.design?.rescue());
  window.addEventListener("beforeunload", (event) => {
    const { design } = tab;
    const { busy, text, analysedText } = useStore.getState();
    // Busy with the text already analysed means that a gesture has not reached the text yet.
    if (design?.rescue() === false || (busy && text === analysedText)) event.preventDefault();
    if (!design?.file?.isBehind) return;
    void design.file.sync();
    event.preventDefault();
  });
}

/** Asks the browser not to clear the library when it is short of space. Firefox asks the user, so it waits for an edit. */
function askToPersist(): void {
  const stop = useStore.subscribe(({ past }) => {
    if (past.length === 0) return;
    stop();
    // Plain HTTP has no `navigator.storage`.
    navigator.storage?.persist().catch(() => undefined);
  });
}

/** Opens what the page's address names, and from then on keeps the open design safe. */
export async function boot(): Promise<void> {
  saveAsPageGoes();
  askToPersist();
  listenForArrivals();
  useStore.subscribe(({ document }, previous) => {
    if (document !== previous.document) recordInHistory(document?.id ?? null);
  });
  window.addEventListener("popstate", () => void followAddress());
  try {
    await library.replayJournal();
    const isNamed = addressCarriesDesign();
    if (isNamed || designInHistory() !== null) await followAddress();
    if (servesFile() && !isNamed && !tab.design) await tab.openServed();
  } finally {
    useStore.setState({ started: true });
  }
}
