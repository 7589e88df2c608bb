import { setText } from "../../store/document.ts";
import { openDialog } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { toast } from "../../ui/toast.ts";
import { keepVersion } from "../library/autosave.ts";
import { baselineOf } from "../library/baseline.ts";
import { findDesign } from "../library/designs.ts";
import { FILE_PREFIX, openAs } from "../library/opening.ts";
import { type SaveState, useSession } from "../library/session.ts";
import { type DiskFile, readFile, watchFile, writeFile } from "./api.ts";

const DELAY = 300;

/** The file as this tab last saw it on disk. */
let disk: DiskFile | null = null;
/** The store's document that stands for the file. Another design, opened in this tab, is never written to it. */
let bound: object | null = null;
let latest = "";
let queue = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

function isShown(): boolean {
  return bound !== null && useStore.getState().document === bound;
}

function report(save: SaveState): void {
  useSession.setState({ file: disk && isShown() ? { name: disk.name, save } : null });
}

/** Takes the disk's text. Edits that had not reached the disk are kept as a version, and Undo brings them back. */
function adopt(known: DiskFile, found: DiskFile): void {
  disk = found;
  if (found.text === known.text || found.text === latest) return;
  if (latest !== known.text && isShown()) {
    keepVersion(latest, "Before the file changed on disk");
    toast(`${found.name} changed on disk while you were editing. Your edit is kept as a version.`, {
      sticky: true,
      action: { label: "Versions", run: () => openDialog("versions") },
    });
  }
  latest = found.text;
  if (isShown()) setText(found.text);
}

async function exchange(): Promise<void> {
  if (!disk) return;
  try {
    const known = disk;
    const text = latest;
    const answer = text === known.text ? await readFile() : await writeFile(text, known.version);
    if (answer.text !== undefined) adopt(known, answer);
    else disk = { ...known, text, version: answer.version };
    if (latest === disk.text) report({ state: "saved" });
    else void synchronise();
  } catch (error) {
    report({ state: "failed", reason: error instanceof Error ? error.message : String(error) });
  }
}

/** Writes this tab's edits to the served file, or else reads its changes. */
export function synchronise(): Promise<void> {
  clearTimeout(timer);
  queue = queue.then(exchange);
  return queue;
}

function follow(): void {
  useStore.subscribe((state, previous) => {
    if (state.document !== previous.document) {
      void synchronise();
      useSession.setState({ file: null });
    }
    if (!isShown() || state.text === latest) return;
    latest = state.text;
    if (useSession.getState().file?.save.state !== "failed") report({ state: "saving" });
    clearTimeout(timer);
    timer = setTimeout(synchronise, DELAY);
  });
  watchFile((version) => {
    if (version !== disk?.version || useSession.getState().file?.save.state === "failed") void synchronise();
  });
  window.addEventListener("beforeunload", (event) => {
    if (latest === disk?.text) return;
    void synchronise();
    event.preventDefault();
  });
}

/**
 * Opens the file of `topoform serve FILE`, saves edits back to it, and follows it as it changes on disk.
 * False, with nothing opened, when `wanted` is the library's id of some other file.
 */
export async function openServedFile(wanted?: string): Promise<boolean> {
  await queue;
  const file = await readFile();
  const id = FILE_PREFIX + (file.path ?? file.name);
  if (wanted !== undefined && wanted !== id) return false;
  // Through a reload, edits stay compared with what was first opened. A new tab starts from the file as it is.
  const resumed = (wanted ?? history.state?.design) === id && (await findDesign(id).catch(() => undefined));
  await openAs(id, file.text, resumed ? {} : { baseline: baselineOf(file.text, `${file.name} as you opened it`) });
  if (!disk) follow();
  disk = file;
  latest = file.text;
  bound = useStore.getState().document;
  report({ state: "saved" });
  return true;
}
