/** The served file, and the version that a write must name to replace it. Both are null while it is deleted. */
export interface DiskFile {
  name: string;
  path: string;
  text: string | null;
  version: string | null;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

const PATIENCE = 15_000;

async function call(fetch: Fetch, query: string, init?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(`api/file${query}`, { cache: "no-store", signal, ...init }).catch(() => {
    throw new Error("topoform serve is not answering.");
  });
  if (response.ok || response.status === 409) return response;
  if (response.status === 404) throw new Error("This address serves no file now.");
  const { error = `topoform serve answered ${response.status}` } = await response.json().catch(() => ({}));
  throw new Error(`${error}.`);
}

/** Whichever file is served, as it is on disk. That is `known` itself while nothing has changed. */
export async function readFile(fetch: Fetch, known?: DiskFile): Promise<DiskFile> {
  const response = await call(fetch, known?.version ? `?unless=${known.version}` : "");
  return known && response.status === 204 ? known : response.json();
}

/** Replaces a file's text, and gives the file as it then is. Null if the disk, or the server, has moved on. */
export async function writeFile(fetch: Fetch, file: DiskFile, text: string): Promise<DiskFile | null> {
  const body = JSON.stringify({ path: file.path, version: file.version, text });
  const response = await call(fetch, "", { method: "PUT", headers: { "Content-Type": "application/json" }, body });
  const { version } = await response.json();
  return response.ok ? { ...file, text, version } : null;
}

/** Whether this page comes from `topoform serve FILE`. */
export function servesFile(): boolean {
  return document.querySelector('meta[name="topoform-file"]') !== null;
}
