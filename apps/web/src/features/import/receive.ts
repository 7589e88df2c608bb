import { looksLikeLink } from "@topoform/model";
import { closeDialog, openDialog } from "../../store/navigation.ts";
import { showProgress } from "../../store/progress.ts";
import { toast } from "../../ui/toast.ts";
import { runTask } from "../../worker/run-task.ts";
import { tab } from "../library/page.ts";
import { baselineOf } from "../library/records.ts";
import { fetchDesign } from "../share/fetch-design.ts";
import { isSkipped, type Placed } from "./export-folder.ts";
import type { Arrival } from "./recognise.ts";

const MOST_FILES = 50_000;
const FOLDER_DEPTH = 16;

/** Works out, off the main thread, what a text or some files are. A web address, given as text, is fetched. */
export async function readArrival(input: string | Placed<Blob>[]): Promise<Exclude<Arrival, { kind: "address" }>> {
  const recognise = (what: typeof input) => runTask<typeof import("./recognise.task.ts")>("recognise", what);
  const arrival = await recognise(input);
  if (arrival.kind !== "address") return arrival;
  if (typeof input !== "string") throw new Error("It holds only a web address, not a design.");
  const fetched = await recognise([{ path: "download", file: await fetchDesign(arrival.url) }]);
  if (fetched.kind === "address") throw new Error("That address holds another address, not a design.");
  // However it was packed, it is a stranger's design, and gets a link's review.
  return "estate" in fetched || fetched.kind === "repository" ? fetched : { kind: "link", text: fetched.text };
}

/** Picked files, each with its path in the picked folder. */
export function placed(files: File[]): Placed<Blob>[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function receive(what: string, input: () => Promise<string | Placed<Blob>[]>): Promise<void> {
  try {
    const arrival = await showProgress(`Reading ${what}`, async () => readArrival(await input()));
    closeDialog();
    if ("estate" in arrival) return await (await import("./receive-running.ts")).receiveRunning(what, arrival);
    if (arrival.kind === "repository")
      return await (await import("../repository/receive-repository.ts")).receiveRepository(what, arrival.files);
    const { text } = arrival;
    if (arrival.kind === "export") {
      const { baseline, state } = arrival;
      const notes = { baseline: baselineOf(baseline, "the export that you opened") };
      await tab.openNew(text, typeof state === "object" ? { ...notes, state } : notes);
      if (typeof state === "string") toast(`The folder's state was passed over. ${state}.`, { tone: "error" });
    } else {
      const unreviewed = arrival.kind === "link";
      const label = unreviewed ? "the link that you opened" : "the file that you opened";
      await tab.openNew(text, { baseline: baselineOf(text, label), unreviewed });
    }
  } catch (error) {
    openDialog("open", { failure: { what, why: error instanceof Error ? error.message : String(error) } });
  }
}

/** Opens a pasted link, design, plan or state, or says why not. */
export function receiveText(text: string, what = "the pasted text"): Promise<void> {
  return receive(what, async () => text);
}

/** Opens what was pasted on the page. A stray paste must not contact anyone, so a web address waits for a click. */
export async function receivePaste(text: string): Promise<void> {
  if (/^https?:\/\/\S+$/i.test(text.trim()) && !looksLikeLink(text.trim()))
    openDialog("open", { initial: text.trim() });
  else await receiveText(text);
}

/** Opens a picked file or folder likewise. */
export async function receiveFiles(files: File[]): Promise<void> {
  const [first] = files;
  if (!first) return;
  const name = first.webkitRelativePath.split("/")[0] || (files.length === 1 ? first.name : "the set of files");
  await receive(name, async () => placed(files));
}

/** Opens dropped files, or a dropped folder. */
export function receiveDrop(entries: (FileSystemEntry | null)[], files: File[]): Promise<void> {
  const folder = entries.length === 1 && entries[0]?.isDirectory ? entries[0] : null;
  return folder ? receive(folder.name, () => walk(folder, FOLDER_DEPTH)) : receiveFiles(files);
}

async function walk(entry: FileSystemEntry, depth: number): Promise<Placed<Blob>[]> {
  if (entry.isFile) {
    // A link that leads nowhere is no reason to refuse its folder.
    const file = await new Promise<File | null>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(null)),
    );
    return file ? [{ path: entry.fullPath, file }] : [];
  }
  if (depth === 0 || isSkipped(`${entry.fullPath}/`)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Placed<Blob>[] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map((child) => walk(child, depth - 1)))).flat());
    if (found.length > MOST_FILES) throw new Error("It holds over 50,000 files. Open a folder within it.");
  }
}
