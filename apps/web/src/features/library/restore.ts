import type { Library } from "./library.ts";
import type { BackedUp } from "./records.ts";
import { addVersions } from "./writes.ts";

/** Everything in the library, the bin included. */
export async function collect(library: Library): Promise<BackedUp[]> {
  const designs = await library.list();
  return Promise.all(
    designs.map(async (design) => {
      const versions = (await library.versions(design.id)).reverse();
      return { ...design, versions: versions.map(({ text, at, label }) => ({ text, at, label })) };
    }),
  );
}

/**
 * Adds a design from a backup, and says whether the library lacked it. If both have it, the one saved later stands,
 * and the other's text becomes a version.
 */
export function restore(library: Library, { versions, ...design }: BackedUp): Promise<boolean> {
  return library.change(design.id, async (stores) => {
    const stored = await stores.designs.get(design.id);
    const [newer, older] = stored && stored.savedAt >= design.savedAt ? [stored, design] : [design, stored];
    const label = older === design ? "From a backup" : "Before restoring a backup";
    const replaced = older && older.text !== newer.text ? [{ text: older.text, at: older.savedAt, label }] : [];
    await addVersions(stores, design.id, [...versions, ...replaced]);
    const staysOut = stored !== undefined && stored.deletedAt === undefined;
    await stores.designs.put({ ...newer, deletedAt: staysOut ? undefined : design.deletedAt });
    return !staysOut && (!stored || design.deletedAt === undefined);
  });
}
