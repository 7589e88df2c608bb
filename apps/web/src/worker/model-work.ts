import { type Analysis, type Edit, EditSession } from "@topoform/model";

/** Gives a function that analyses a text, after applying the edits if there are any. Its results share parts. */
export function startWork(): (
  text: string,
  edits?: Edit[],
  environment?: string,
) => { text: string; analysis: Analysis } {
  let session = new EditSession();
  return (text, edits, environment) => {
    if (session.environment !== environment) session = new EditSession(environment);
    return edits ? (session.rearrange(text, edits) ?? session.edit(text, edits)) : session.analyse(text);
  };
}
