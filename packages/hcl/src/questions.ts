import { type Location, locate } from "./place.ts";
import type { Cause } from "./values/value.ts";

/** Something that the files do not tell, or an expression that fails. */
export interface Question extends Location, Pick<Cause, "kind" | "name" | "message" | "help"> {
  /** Whether an answer can be given under its name. */
  isAnswerable: boolean;
  /** Whether machines may be missing for want of it. */
  hidesMachines: boolean;
  /** What depends on it, as a sentence. */
  decides: string;
}

function isAnswerable({ kind }: Cause): boolean {
  return kind === "variable" || kind === "data" || kind === "file";
}

/** The first few, and how many more there are. */
function listed(items: string[], most: number): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" and ");
}

interface Entry {
  cause: Cause;
  what: Set<string>;
  where: Set<string>;
  hidesMachines: boolean;
}

/** Gathers the causes of all that an import needs and does not know. */
export class Questions {
  private readonly found = new Map<string, Entry>();

  /** Notes that something is not known of a block. A secret is asked for only if that hides machines. */
  add(causes: readonly Cause[], what: string, where: string, hidesMachines = false): void {
    for (const cause of causes) {
      if (cause.secret && !hidesMachines) continue;
      const key = isAnswerable(cause) ? cause.name : `${cause.source.path} ${cause.offset}`;
      const entry = this.found.get(key) ?? { cause, what: new Set(), where: new Set(), hidesMachines };
      entry.what.add(what);
      entry.where.add(where);
      entry.hidesMachines ||= hidesMachines;
      this.found.set(key, entry);
    }
  }

  /** Those that hide machines come first. */
  list(): Question[] {
    const questions = Array.from(this.found.values(), ({ cause, what, where, hidesMachines }): Question => {
      const { kind, name, message, help } = cause;
      const decides = `It decides ${listed([...what], 2)} of ${listed([...where], 1)}.`;
      return { ...locate(cause), kind, name, message, help, isAnswerable: isAnswerable(cause), hidesMachines, decides };
    });
    const byPlace = (a: Question, b: Question): number =>
      a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
    return questions.sort((a, b) => Number(b.hidesMachines) - Number(a.hidesMachines) || byPlace(a, b));
  }
}
