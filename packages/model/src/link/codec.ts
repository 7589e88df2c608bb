import { base64urlnopad } from "@scure/base";
import { deflateSync, Inflate } from "fflate";
import { isTooLong, LIMITS } from "../core/design/limits.ts";
import { findPrivateKey } from "../core/design/private-keys.ts";
import { DICTIONARY_V1 } from "./dictionary.ts";
import { splitLink } from "./recognise.ts";

/** Why a link cannot be made or opened. Its message is for the user. */
export class LinkError extends Error {
  override readonly name = "LinkError";
  readonly reason: "not-a-link" | "cut" | "newer" | "too-large" | "secret";

  constructor(reason: LinkError["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}

const VERSION = 1;
const CHECK_LENGTH = 7;
/** Deflate expands a thousandfold at most, so a piece of this size cannot pass the limit by much. */
const PIECE = 2048;

/** FNV-1a in letters and digits. It ends the link, because chat programs drop a final `-` or `_`. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36).padStart(CHECK_LENGTH, "0");
}

function dictionary(): Uint8Array {
  return new TextEncoder().encode(DICTIONARY_V1);
}

function tooLarge(): LinkError {
  return new LinkError("too-large", "The design in this link is larger than 8 MiB, the most that a design may be");
}

/** Packs bytes as a version 1 fragment. */
export function packLink(bytes: Uint8Array): string {
  const packed = deflateSync(bytes, { level: 9, mem: 8, dictionary: dictionary() });
  const data = base64urlnopad.encode(packed);
  return `v${VERSION}.${data}${checksum(data)}`;
}

/** The fragment of a link that holds a design's whole text, without its `#`. It refuses a private key. */
export function encodeLink(text: string): string {
  if (isTooLong(text)) throw tooLarge();
  if (findPrivateKey(text) >= 0) {
    throw new LinkError("secret", "The design holds a private key, which a link would carry. Remove it first");
  }
  return packLink(new TextEncoder().encode(text));
}

function unpack(data: string): string {
  const packed = base64urlnopad.decode(data);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let [text, size] = ["", 0];
  const inflater = new Inflate({ dictionary: dictionary() }, (bytes, final) => {
    size += bytes.length;
    if (size > LIMITS.bytes) throw tooLarge();
    text += decoder.decode(bytes, { stream: !final });
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  return text;
}

/**
 * The design's text in a link from any origin, or in its fragment alone.
 *
 * @throws LinkError if it is no link, was cut short, comes from a newer Topoform, or unpacks past the limit.
 */
export function decodeLink(linkOrFragment: string): string {
  if (linkOrFragment.length > LIMITS.bytes * 1.5) throw tooLarge();
  const link = splitLink(linkOrFragment);
  if (!link)
    throw new LinkError("not-a-link", "This is not a Topoform link: the design should follow a #, starting with v1.");
  if (link.version > VERSION) {
    throw new LinkError(
      "newer",
      `This link was made by a newer Topoform (link version ${link.version}). Update to open it`,
    );
  }
  const cut = new LinkError(
    "cut",
    "This link was cut short or damaged on its way. Ask for the whole link, or for the design file",
  );
  const data = link.payload.slice(0, -CHECK_LENGTH);
  if (data === "" || link.payload.slice(-CHECK_LENGTH) !== checksum(data)) throw cut;
  try {
    return unpack(data);
  } catch (error) {
    throw error instanceof LinkError ? error : cut;
  }
}
