import { freeKey, MiB, PLATFORMS, toKey } from "@topoform/model";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Baseline, Running } from "../../store/open-document.ts";
import { BACKUP_INDEX, type BackedUp } from "./records.ts";

/** About the longest text that a browser can hold. */
const LARGEST = 500 * MiB;

/** A zip of the designs. */
export function packBackup(designs: BackedUp[]): Uint8Array {
  const files = new Map([[BACKUP_INDEX, strToU8(JSON.stringify({ topoform_backup: 1, designs }))]]);
  for (const { name, text, deletedAt } of designs) {
    const path = (stem: string): string => `${deletedAt === undefined ? "designs" : "bin"}/${stem}.topoform.yaml`;
    files.set(path(freeKey(toKey(name), (stem) => files.has(path(stem)))), strToU8(text));
  }
  return zipSync(Object.fromEntries(files));
}

const isText = (value: unknown): boolean => typeof value === "string";
const isTime = (value: unknown): boolean => typeof value === "number" && !Number.isNaN(new Date(value).getTime());
const isBaseline = ({ text, label, at }: Baseline): boolean => isText(text) && isText(label) && isTime(at);

function isRunning({ baseline, state, unapplied = [] }: Running): boolean {
  return (
    (baseline === null || isBaseline(baseline)) &&
    (!state || isBaseline(state)) &&
    unapplied.every(({ text }) => isText(text))
  );
}

function isSound(design: BackedUp): boolean {
  const { imported, onDisk, versions } = design;
  return (
    [design.id, design.text, design.name].every(isText) &&
    [design.savedAt, design.deletedAt ?? 0, design.machines].every(isTime) &&
    PLATFORMS.includes(design.platform) &&
    isRunning(design) &&
    Object.entries(design).every(([key, notes]) => !key.startsWith("environment:") || isRunning(notes)) &&
    (imported === null ||
      [...imported.notCarried, ...(imported.refused ?? [])].every(
        ({ where, what }) => isText(where) && isText(what),
      )) &&
    (onDisk === undefined || isText(onDisk.text)) &&
    versions.every(({ text, at, label }) => isText(text) && isTime(at) && isText(label ?? ""))
  );
}

/** The designs in a backup. Throws a message for the user unless all of it can be read. */
export async function unpackBackup(file: File): Promise<BackedUp[]> {
  let format: unknown;
  try {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
      name === BACKUP_INDEX && originalSize <= LARGEST;
    const index = unzipSync(new Uint8Array(await file.arrayBuffer()), { filter })[BACKUP_INDEX];
    const backup = JSON.parse(strFromU8(index ?? new Uint8Array()));
    format = backup.topoform_backup;
    if (format === 1 && backup.designs.every(isSound)) return backup.designs;
  } catch {
    // Whatever is wrong with it, the user can do only one thing.
  }
  const why = Number(format) > 1 ? "was made by a newer Topoform" : "is not a Topoform backup, or is damaged";
  throw new Error(`${file.name} ${why}. Nothing was restored.`);
}
