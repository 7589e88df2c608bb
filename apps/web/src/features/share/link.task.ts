import { encodeLink, readDesign } from "@topoform/model";

/** The fragment of a design's link. Throws a message for the user if the design holds a secret. */
export default function link(text: string): string {
  const secret = readDesign(text).problems.find(({ rule }) => rule === "secret-in-design");
  if (secret) throw new Error(`No link was made. Line ${secret.line}: ${secret.message}.`);
  return encodeLink(text);
}
