import { readDesign } from "../design/read/read.ts";
import { writeDesign } from "../design/write/block.ts";
import { applyEdits } from "../edits/apply.ts";
import type { Edit } from "../edits/edit.ts";
import { editsToward, environmentSource } from "./overrides.ts";

/** The edits to a file that make these edits to one of its environments, as overrides. Without one, they are the same. */
export function editsInFile(text: string, environment: string | undefined, edits: readonly Edit[]): readonly Edit[] {
  const isOfFile = (edit: Edit): boolean => edit.op === "splice" || edit.path[0] === "environments";
  if (environment === undefined || edits.every(isOfFile)) return edits;
  const { source } = readDesign(text);
  const own = edits.filter((edit) => !isOfFile(edit));
  const edited = readDesign(applyEdits(writeDesign(environmentSource(source, environment)), own));
  return [...editsToward(source, environment, edited.source), ...edits.filter(isOfFile)];
}
