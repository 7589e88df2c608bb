import {
  type Assignment,
  type Files,
  openConfiguration,
  type Question,
  RepositoryError,
  rootFolders,
  stateIn,
  variableFiles,
} from "@topoform/hcl";
import { ImportError, importReading } from "@topoform/importers";
import { MiB } from "@topoform/model";
import type { Placed } from "../import/export-folder.ts";
import { type Running, readRunning } from "../import/read-running.ts";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** What the user has said about a repository. */
export interface Choices {
  folder?: string;
  /** Reads the .tf files, though there is a state. */
  withoutState?: boolean;
  variableFiles: string[];
  answers: Record<string, string>;
}

/** What a repository comes to with those choices, and what else could be chosen. */
export interface Outcome {
  folder: string;
  folders: string[];
  variableFiles: string[];
  hasState: boolean;
  questions: Question[];
  /** A string says why there is nothing to open. */
  result: { running: Running; machines?: number } | string;
}

function filesOf(placed: Placed<Blob>[]): Files {
  const blobs = new Map(placed.map(({ path, file }) => [path, file]));
  const folders = new Map<string, Set<string>>();
  for (const { path } of placed) {
    for (const { 0: name, index } of path.matchAll(/[^/]+\/?/g)) {
      const folder = path.slice(0, Math.max(0, index - 1));
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
    }
  }
  return {
    list: (folder) => [...(folders.get(folder) ?? [])],
    read(path, most) {
      const blob = blobs.get(path)?.slice(0, most + 1);
      return blob && new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
    },
  };
}

function reason(error: unknown, questions: Question[]): string {
  if (error instanceof RepositoryError) {
    return error.location
      ? `${error.location.file}, line ${error.location.line}: ${error.message}.`
      : `${error.message}.`;
  }
  const isWaiting = error instanceof ImportError && questions.some(({ hidesMachines }) => hidesMachines);
  return isWaiting ? "No machine can be known yet." : (error as Error).message;
}

/** Reads a repository. Its files may hold secrets, and none of their text leaves the worker. */
export default async function readRepository(placed: Placed<Blob>[], choices: Choices): Promise<Outcome> {
  const files = filesOf(placed);
  const folders = rootFolders(files);
  const folder = choices.folder ?? folders[0] ?? "";
  const state = stateIn(files, folder);
  const found = { folder, folders, variableFiles: variableFiles(files, folder), hasState: state !== undefined };
  let questions: Question[] = [];
  try {
    if (state && !choices.withoutState) {
      const file = placed.find(({ path }) => path === state.path)?.file;
      return { ...found, questions, result: { running: await readRunning(state.text, file) } };
    }
    const assignments: Assignment[] = [
      ...choices.variableFiles.map((path) => ({ path, bytes: files.read(path, 4 * MiB) ?? new Uint8Array() })),
      ...Object.entries(choices.answers).flatMap(([name, text]) => (text === "" ? [] : { name, text })),
    ];
    const opened = await openConfiguration(files, { folder, assignments });
    questions = opened.questions;
    const imported = importReading(opened.reading);
    const open = questions.map(({ file, line, message, decides }) => ({
      where: `${file}:${line}`,
      what: `${message}. ${decides}`,
    }));
    const estate = { ...imported, notCarried: [...open, ...imported.notCarried] };
    const remark =
      "It was read from the .tf files, with no provider. To take over machines that run, open their state.";
    return {
      ...found,
      questions,
      result: { running: { kind: "import", estate, remark }, machines: imported.machines },
    };
  } catch (error) {
    return { ...found, questions, result: reason(error, questions) };
  }
}
