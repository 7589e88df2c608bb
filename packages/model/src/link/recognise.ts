/** `v1.` and what follows, alone or after the `#` of any URL. A mail program may have wrapped or escaped it. */
const LINK =
  /^[<("'`]?(?:[a-z][a-z0-9+.-]{0,20}:\/\/[^\s#]{0,2000}?(?:#|%23)|#)?v(\d{1,4})\.([\w\s-]*)[>)"'`.,;…]{0,6}$/i;

/** A link's version and payload, or null if the text is no link. */
export function splitLink(text: string): { version: number; payload: string } | null {
  const [, version, payload = ""] = LINK.exec(text.trim()) ?? [];
  return version === undefined ? null : { version: Number(version), payload: payload.replace(/\s+/g, "") };
}

/** Whether a text is a share link from any origin, or the fragment of one. It may still be cut short. */
export function looksLikeLink(text: string): boolean {
  const link = splitLink(text);
  // A bare `v1.yaml` is more likely a file's name.
  return link !== null && (link.payload.length > 12 || /#|%23/.test(text));
}
