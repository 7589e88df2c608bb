import type { Design } from "../../design/design.ts";
import { isObject } from "../../design/json.ts";
import { PLATFORMS } from "../../registry.ts";
import type { Path } from "../../values.ts";
import { own } from "../maps.ts";
import { parseMachineLine, parseWords } from "./lines.ts";
import { type Assigned, emptyAssigned } from "./record.ts";
import { followRenames } from "./renames.ts";

/** Reads a design's `assigned`, under today's keys. What is `unreadable` is left out. */
export function readAssigned(design: Design): { assigned: Assigned; unreadable: Path[] } {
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
  for (const section of ["networks", "clusters", "balancers"] as const) {
    readSection(section, (key, line) => {
      const words = parseWords(line);
      return words && assigned[section].set(key, words);
    });
  }
  readSection("machines", (id, line) => {
    const { record, sound } = parseMachineLine(line);
    assigned.machines.set(id, record);
    return sound;
  });
  followRenames(assigned, design);
  return { assigned, unreadable };
}
