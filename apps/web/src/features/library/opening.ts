import { freeKey, type Platform } from "@topoform/model";
import { blankDesign } from "../../store/blank.ts";
import { close, freshId, open, settled } from "../../store/document.ts";
import { setView } from "../../store/navigation.ts";
import { useStore } from "../../store/store.ts";
import { ask } from "./ask.ts";
import { abandon, expectDesign, flush, keepVersion } from "./autosave.ts";
import { findDesign, listDesigns } from "./designs.ts";
import { readJournal } from "./journal.ts";
import { NO_NOTES, type Notes } from "./records.ts";
import { showProgress, useSession } from "./session.ts";

/** Starts the id of the library's copy of a served file. */
export const FILE_PREFIX = "file:";

/** Whether this page comes from `topoform serve FILE`. */
export function servesFile(): boolean {
  return document.querySelector('meta[name="topoform-file"]') !== null;
}

/** Makes sure that the open design is safe before another takes its place. False when the user chooses to stay. */
async function leave(): Promise<boolean> {
  if (!useStore.getState().document) return true;
  await settled().catch(() => undefined);
  if (await flush()) return true;
  if (useSession.getState().file?.save.state !== "saved" && !(await ask("unsaved"))) return false;
  abandon();
  return true;
}

/** Opens a text as a design of its own in the library, so that nothing already there is overwritten. */
export async function openNew(text: string, known: Partial<Notes> = {}): Promise<boolean> {
  if (!(await leave())) return false;
  const notes = { ...NO_NOTES, ...known };
  // Opening the same example or link twice should not litter the library with twins.
  const twin = (await listDesigns().catch(() => [])).find(
    (design) =>
      design.text === text &&
      design.baseline?.text === notes.baseline?.text &&
      Boolean(design.imported) === Boolean(notes.imported) &&
      !design.id.startsWith(FILE_PREFIX),
  );
  if (twin) await show(twin.id, text, text, twin);
  else await show(freshId(), text, null, notes);
  return true;
}

/** Starts an empty design under a name that the library lacks: two of one name would claim the same machines on a host. */
export async function openBlank(platform: Platform): Promise<boolean> {
  const designs = await listDesigns().catch(() => []);
  const isTaken = (name: string): boolean =>
    designs.some(({ text }) => text !== blankDesign(platform, name) && text.split(/\r?\n/).includes(`name: ${name}`));
  return openNew(blankDesign(platform, freeKey("lab", isTaken)));
}

/** Opens a design of the library. False when it is not there, or the user chooses to stay. */
export async function openSaved(id: string): Promise<boolean> {
  if (useStore.getState().document?.id === id) return true;
  if (!(await leave())) return false;
  if (id.startsWith(FILE_PREFIX) && servesFile()) {
    const { openServedFile } = await import("../serve/served-file.ts");
    if (await openServedFile(id)) return true;
  }
  const stored = await findDesign(id).catch(() => undefined);
  const unsaved = readJournal(id);
  if (unsaved) await show(id, unsaved.text, unsaved.base, unsaved.notes, unsaved.changedNotes);
  else if (stored) await show(id, stored.text, stored.text, stored);
  return Boolean(unsaved ?? stored);
}

/** Opens a text from disk under a fixed id, as the latest state of whatever the library has there. */
export async function openAs(id: string, text: string, changes: Partial<Notes>): Promise<void> {
  const stored = await findDesign(id).catch(() => undefined);
  await show(id, text, stored?.text ?? null, { ...NO_NOTES, ...stored, ...changes }, changes);
  // It may hold edits that never reached the disk.
  if (stored && stored.text !== text) keepVersion(stored.text, "Before the file changed on disk");
}

/** Goes back to the welcome. */
export async function closeDesign(): Promise<void> {
  if (await leave()) await close();
}

async function show(id: string, text: string, base: string | null, from: Notes, changedNotes = {}): Promise<void> {
  const { baseline, unreviewed, imported } = from;
  setView("canvas");
  expectDesign({ id, base, notes: { baseline, unreviewed, imported }, changedNotes });
  await showProgress("Opening the design", () => open(text, { id }));
}
