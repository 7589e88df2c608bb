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
function listed(items: string[], most: number, separator = " "): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.map((item, at) => (at > 0 && at === shown.length - 1 ? `and ${item}` : item)).join(separator);
}

/** Gathers the causes of all that an import needs and does not know. */
export class Questions {
  private readonly found = new Map<
    string,
    { cause: Cause; decides: Map<string, Set<string>>; hidesMachines: boolean }
  >();

  /** Notes that something is not known of a block. A secret is asked for only if that hides machines. */
  add(causes: readonly Cause[], what: string, where: string, hidesMachines = false): void {
    for (const cause of causes) {
      if (cause.secret && !hidesMachines) continue;
      const key = isAnswerable(cause) ? cause.name : `${cause.source.path} ${cause.offset}`;
      const entry = this.found.get(key) ?? { cause, decides: new Map<string, Set<string>>(), hidesMachines };
      entry.hidesMachines ||= hidesMachines;
      entry.decides.set(what, (entry.decides.get(what) ?? new Set<string>()).add(where));
      this.found.set(key, entry);
    }
  }

  /** Those that hide machines come first. */
  list(): Question[] {
    const questions = Array.from(this.found.values(), ({ cause, decides, hidesMachines }): Question => {
      const { kind, name, message, help } = cause;
      const phrases = Array.from(decides, ([what, blocks]) => `${what} of ${listed([...blocks], 1)}`);
      const facts = { isAnswerable: isAnswerable(cause), hidesMachines };
      return {
        ...locate(cause),
        kind,
        name,
        message,
        help,
        ...facts,
        decides: `It decides ${listed(phrases, 2, "; ")}.`,
      };
    });
    return questions.sort(
      (a, b) =>
        Number(b.hidesMachines) - Number(a.hidesMachines) || a.file.localeCompare(b.file, "en") || a.line - b.line,
    );
  }
}
