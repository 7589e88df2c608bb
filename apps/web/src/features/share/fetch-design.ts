import { LIMITS } from "@topoform/model";

const PATIENCE = 30_000;

/** The address to fetch: a Topoform link's `?url=` is unwrapped, and a Git host's page becomes its raw file. */
export function rawAddress(address: string): URL {
  const given = new URL(address);
  const inner = given.searchParams.get("url");
  const url = inner && /^https?:\/\//i.test(inner) ? new URL(inner) : given;
  const github = url.hostname === "github.com" && /^(\/[^/]+\/[^/]+)\/(?:blob|raw)(\/.+)$/.exec(url.pathname);
  if (github) return new URL(`https://raw.githubusercontent.com${github[1]}${github[2]}`);
  url.pathname = url.pathname.replace("/-/blob/", "/-/raw/");
  return url;
}

/** Fetches a design without cookies or referrer, and stops reading at the size limit. */
export async function fetchDesign(address: string): Promise<Blob> {
  const url = rawAddress(address);
  const unreachable = (): never => {
    throw new Error(
      `${url.host} did not answer, or does not let other sites read its files. Download the file and drop it here.`,
    );
  };
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(url, { credentials: "omit", referrerPolicy: "no-referrer", signal }).catch(unreachable);
  if (!response.ok || !response.body) {
    throw new Error(`${url.host} answered ${response.status}. Check the address, and that the file is public.`);
  }
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(
      "That address is a web page, not a design. A link needs its part after #; a file, its raw address.",
    );
  }
  const reader = response.body.getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= LIMITS.bytes; ) {
    const { value } = await reader.read().catch(unreachable);
    if (!value) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new Error("The file is over 8 MiB, the limit for a design.");
}
