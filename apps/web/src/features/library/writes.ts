import type { Stores } from "./database.ts";
import type { Save, Version } from "./records.ts";

const VERSION_INTERVAL = 5 * 60_000;
const ROUTINE_VERSIONS = 50;

/** Adds versions to a design, but for those that it has, and prunes the routine ones. */
export async function addVersions(
  { versions }: Stores,
  design: string,
  added: Pick<Version, "text" | "at" | "label">[],
): Promise<void> {
  if (added.length === 0) return;
  const kept = await versions.index("design").getAll(design);
  for (const { text, at, label } of added) {
    if (kept.some((other) => other.text === text && other.label === label && (label || other.at === at))) continue;
    const version = { design, text, at, label };
    kept.push({ ...version, id: await versions.add(version) });
  }
  const routine = kept.filter(({ label }) => label === null).sort((a, b) => a.at - b.at);
  for (const { id } of routine.slice(0, -ROUTINE_VERSIONS)) if (id !== undefined) await versions.delete(id);
}

/**
 * Writes a design, and keeps the text that it replaces as a version when that may be missed. `overtook` says that
 * this was another tab's. A design that was deleted stays in the bin, or goes back there.
 */
export async function writeDesign(stores: Stores, save: Save): Promise<{ overtook: boolean; inBin: boolean }> {
  const now = Date.now();
  const stored = await stores.designs.get(save.id);
  const edited = save.text !== save.base;
  const replaces = stored !== undefined && edited && stored.text !== save.text;
  const overtook = replaces && stored.text !== save.base;
  const keep: Parameters<typeof addVersions>[2] = save.keep.map((version) => ({ ...version, at: now }));

  if (replaces && !keep.some((version) => version.text === stored.text)) {
    const newest = (await stores.versions.index("design").openCursor(save.id, "prev"))?.value;
    const mostlyDeleted = save.text.length < stored.text.length / 2;
    const due = !newest || now - newest.at > VERSION_INTERVAL || mostlyDeleted;
    if (overtook || (due && newest?.text !== stored.text)) {
      keep.unshift({ text: stored.text, at: now, label: overtook ? "Edited in another tab" : null });
    }
  }
  await addVersions(stores, save.id, keep);

  const own = { ...save.summary, text: save.text };
  const before = stored ?? { ...save.notes, ...own, id: save.id, deletedAt: save.base === null ? undefined : now };
  // A tab that changed only notes must not put its older text back over another tab's edit.
  const content = edited || before.text === save.text ? own : {};
  await stores.designs.put({ ...before, ...save.changedNotes, ...content, savedAt: now });
  return { overtook, inBin: before.deletedAt !== undefined };
}
