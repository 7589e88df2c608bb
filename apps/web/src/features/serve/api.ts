/** The served file, and the version that a write must name to replace it. */
export interface DiskFile {
  name: string;
  path?: string;
  text: string;
  version: string;
}

async function call<T>(init?: RequestInit): Promise<T> {
  const response = await fetch("api/file", { cache: "no-store", ...init }).catch(() => {
    throw new Error("topoform serve is not answering.");
  });
  const body = await response.json().catch(() => ({}));
  if (response.ok || response.status === 409) return body;
  throw new Error(body.error ?? `topoform serve answered ${response.status}.`);
}

/** The file as it is on disk. */
export function readFile(): Promise<DiskFile> {
  return call();
}

/** Writes the file and gives its new version; or, if the disk has moved on from `version`, gives what is there. */
export function writeFile(text: string, version: string): Promise<{ version: string; text?: undefined } | DiskFile> {
  const headers = { "Content-Type": "application/json" };
  return call({ method: "PUT", headers, body: JSON.stringify({ text, version }) });
}

/** Calls back with the file's version on every change and reconnection, and with null when it or the server goes. */
export function watchFile(changed: (version: string | null) => void): void {
  const events = new EventSource("api/events");
  events.addEventListener("message", (event) => changed(JSON.parse(event.data).version));
  events.addEventListener("error", () => changed(null));
}
