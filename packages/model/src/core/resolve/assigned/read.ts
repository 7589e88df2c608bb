import type { Design } from "../../design/design.ts";
import { isObject, member } from "../../design/json.ts";
import { type Path, PLATFORMS } from "../../values.ts";
import { own } from "../maps.ts";
import { parseMachineLine, parseWords } from "./lines.ts";
import { type Assigned, emptyAssigned } from "./record.ts";
import { followRenames } from "./renames.ts";

/** A design's `assigned`, read. Later readings share its machines' records: do not change them. */
export interface StoredRecord {
  /** Under today's keys. */
  assigned: Assigned;
  /** What could not be read, and is left out. */
  unreadable: Path[];
  /** The machines' lines, and what each says before renames. */
  lines: unknown;
  records: Assigned["machines"];
}

/** Reads a design's `assigned`. Lines that `earlier` has read already are not read again. */
export function readAssigned(design: Design, earlier?: StoredRecord): StoredRecord {
  const assigned = emptyAssigned();
  const unreadable: Path[] = [];
  const stored = design.assigned;

  const readSection = (section: string, read: (key: string, line: string) => unknown): void => {
    const lines = own(stored, section) ?? {};
    if (!isObject(lines)) {
      unreadable.push(["assigned", section]);
      return;
    }
    for (const key of Object.keys(lines)) {
      const line = lines[key];
      if (typeof line !== "string" || !read(key, line)) unreadable.push(["assigned", section, key]);
    }
  };

  const firstHost = own(stored, "first_host") ?? undefined;
  if (firstHost === undefined || typeof firstHost === "string") assigned.firstHost = firstHost;
  else unreadable.push(["assigned", "first_host"]);

  readSection("hosts", (key, uri) => assigned.hosts.set(key, uri));
  readSection("images", (key, line) => {
    const words = parseWords(line);
    const platform = PLATFORMS.find((known) => known === words?.platform);
    return platform && assigned.images.set(key, { ...words, platform });
  });
  for (const section of ["networks", "clusters"] as const) {
    readSection(section, (key, line) => {
      const words = parseWords(line);
      return words && assigned[section].set(key, words);
    });
  }
  const lines = own(stored, "machines");
  const known = earlier?.unreadable.length === 0 ? earlier : undefined;
  if (known && known.lines === lines) assigned.machines = known.records;
  else {
    readSection("machines", (id, line) => {
      const same = known && member(known.lines, id) === line && known.records.get(id);
      const { record, sound } = same ? { record: same, sound: true } : parseMachineLine(line);
      assigned.machines.set(id, record);
      return sound;
    });
  }
  const records = assigned.machines;
  followRenames(assigned, design);
  return { assigned, unreadable, lines, records };
}
