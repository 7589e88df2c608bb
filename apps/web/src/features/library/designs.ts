import { connect } from "./database.ts";
import type { Save, SavedDesign, Version } from "./records.ts";

const VERSION_INTERVAL = 5 * 60_000;
const ROUTINE_VERSIONS = 50;

/** Every design in this browser, last saved first. */
export async function listDesigns(): Promise<SavedDesign[]> {
  const designs = await (await connect()).getAll("designs");
  return designs.sort((a, b) => b.savedAt - a.savedAt);
}

/** One design, if this browser has it. */
export async function findDesign(id: string): Promise<SavedDesign | undefined> {
  return (await connect()).get("designs", id);
}

/** A design's kept versions, newest first. */
export async function listVersions(id: string): Promise<Version[]> {
  return (await (await connect()).getAllFromIndex("versions", "design", id)).reverse();
}

/**
 * Writes a design, and keeps the text that it replaces as a version when that may be missed.
 * It is one transaction, so of two tabs the second always sees the first's text: `overtook` says that it was kept.
 */
export async function saveDesign(save: Save): Promise<{ overtook: boolean }> {
  const transaction = (await connect()).transaction(["designs", "versions"], "readwrite");
  const designs = transaction.objectStore("designs");
  const versions = transaction.objectStore("versions");
  const now = Date.now();

  async function write(): Promise<{ overtook: boolean }> {
    const stored = await designs.get(save.id);
    const edited = save.text !== save.base;
    const replaces = stored !== undefined && edited && stored.text !== save.text;
    const overtook = replaces && stored.text !== save.base;
    const keep: Version[] = save.keep.map((version) => ({ ...version, design: save.id, at: now }));

    if (replaces && !keep.some((version) => version.text === stored.text)) {
      const newest = (await versions.index("design").openCursor(save.id, "prev"))?.value;
      const mostlyDeleted = save.text.length < stored.text.length / 2;
      const due = !newest || now - newest.at > VERSION_INTERVAL || mostlyDeleted;
      if (overtook || (due && newest?.text !== stored.text)) {
        keep.unshift({ design: save.id, text: stored.text, at: now, label: overtook ? "Edited in another tab" : null });
      }
    }
    for (const version of keep) await versions.add(version);
    if (keep.length > 0) {
      const routine = (await versions.index("design").getAll(save.id)).filter((version) => version.label === null);
      for (const { id } of routine.slice(0, -ROUTINE_VERSIONS)) if (id !== undefined) await versions.delete(id);
    }

    // A tab that changed only notes must not put its older text back over another tab's edit.
    const content = stored && !edited && stored.text !== save.text ? {} : { ...save.summary, text: save.text };
    const before = stored ?? { ...save.notes, ...save.summary, id: save.id, text: save.text };
    await designs.put({ ...before, ...save.changedNotes, ...content, savedAt: now });
    return { overtook };
  }

  const [result] = await Promise.all([write(), transaction.done]);
  return result;
}

/** Removes a design and its versions, and returns what puts them back. */
export async function deleteDesign(design: SavedDesign): Promise<() => Promise<void>> {
  const kept = await listVersions(design.id);
  await change((transaction) => [
    transaction.objectStore("designs").delete(design.id),
    ...kept.flatMap(({ id }) => (id === undefined ? [] : [transaction.objectStore("versions").delete(id)])),
  ]);
  return () =>
    change((transaction) => [
      transaction.objectStore("designs").add(design),
      ...kept.map((version) => transaction.objectStore("versions").put(version)),
    ]);
}

async function begin() {
  return (await connect()).transaction(["designs", "versions"], "readwrite");
}

async function change(requests: (transaction: Awaited<ReturnType<typeof begin>>) => Promise<unknown>[]): Promise<void> {
  const transaction = await begin();
  await Promise.all([...requests(transaction), transaction.done]);
}
