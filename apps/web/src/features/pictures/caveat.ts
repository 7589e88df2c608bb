import type { Problem } from "@topoform/model";
import { plural } from "../../ui/words.ts";

/** What a picture or report of a design with errors must say first: a sentence, and the errors. Empty without any. */
export function caveatOf(problems: Problem[], most: number): string[] {
  const errors = problems.filter(({ severity }) => severity === "error").map(({ message }) => message);
  if (errors.length === 0) return [];
  const more = errors.length > most ? [`And ${errors.length - most} more.`] : [];
  const head = `The design has ${plural(errors.length, "error")}, so machines may be missing here, and sizes or addresses wrong.`;
  return [head, ...errors.slice(0, most), ...more];
}
