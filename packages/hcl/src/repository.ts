import { decodeText, EncodingError } from "@topoform/model";
import { LIMITS } from "./limits.ts";
import { overLimit, RepositoryError, type Source } from "./place.ts";

/** A repository's files, by paths that start at its root, which is `""`. No path that it is given holds `..`. */
export interface Files {
  /** The names in a folder. Those of folders end in `/`. */
  list(folder: string): string[];
  /** A file's bytes, or undefined if there is none. It may stop soon after `most`. */
  read(path: string, most: number): Uint8Array | undefined;
}

/** The parts of a path without `.`, and without `..` but at the start. */
export function cleanParts(...paths: string[]): string[] {
  const parts: string[] = [];
  for (const part of paths.flatMap((path) => path.split(/[\\/]/))) {
    if (part === ".." && (parts.at(-1) ?? "..") !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts;
}

/** A path from a folder as a path from the root, or undefined if it leads out of the repository or into Git's own files. */
export function inside(folder: string, path: string): string | undefined {
  const parts = cleanParts(folder, path);
  return /^(?:[\\/~]|\w:)/.test(path) || parts[0] === ".." || parts.includes(".git") ? undefined : parts.join("/");
}

/** Reads files as text, each once, within the limits. */
export class Repository {
  readonly files: Files;
  readonly sources = new Map<string, Source>();
  private bytes = 0;

  constructor(files: Files) {
    this.files = files;
  }

  read(path: string): Source | undefined {
    const known = this.sources.get(path);
    if (known) return known;
    const bytes = this.files.read(path, LIMITS.bytes - this.bytes);
    return bytes && this.add(path, bytes);
  }

  /** A file that its folder lists. To pass over one that cannot be read would give wrong values. */
  listed(path: string): Source {
    const source = this.read(path);
    if (source) return source;
    const message = "This is a link that leads out of the repository, or nowhere";
    throw new RepositoryError("value-invalid", message, { source: { path, text: "" }, offset: 0 });
  }

  add(path: string, bytes: Uint8Array): Source {
    const source = { path, text: "" };
    if (this.bytes + bytes.length > LIMITS.bytes)
      throw overLimit("With this file there are over 4 MiB", { source, offset: 0 });
    if (this.sources.size >= LIMITS.files) throw overLimit("There are over 1,000 files", { source, offset: 0 });
    this.bytes += bytes.length;
    try {
      source.text = decodeText(bytes).replace(/\r\n?/g, "\n");
    } catch (error) {
      if (!(error instanceof EncodingError)) throw error;
      const fault = new RepositoryError("syntax", "This is not UTF-8 text. Save the file as UTF-8");
      throw Object.assign(fault, { location: { file: path, line: error.line, column: 1 } });
    }
    this.sources.set(path, source);
    return source;
  }

  /** The paths of the files in a folder and below, but not in the folders of Git and of providers. */
  *walk(folder: string, count = { entries: 0 }): Generator<string> {
    for (const name of this.files.list(folder).sort()) {
      if (++count.entries > LIMITS.entries) throw overLimit("The folder holds over 50,000 files");
      const path = cleanParts(folder, name).join("/");
      if (!name.endsWith("/")) yield path;
      else if (![".git/", ".terraform/", "node_modules/"].includes(name)) yield* this.walk(path, count);
    }
  }
}
