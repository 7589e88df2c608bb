import { MiB } from "@topoform/model";
import { unzipSync } from "fflate";
import { isSkipped, type Placed } from "../import/export-folder.ts";

/** A folder of Terraform files that has arrived. Its paths start inside it. */
export interface Repository {
  kind: "repository";
  files: Placed<Blob>[];
}

/** Of a zip, the most that is unpacked. */
const MOST_BYTES = 128 * MiB;

export function holdsConfiguration(paths: string[]): boolean {
  return paths.some((path) => /\.(?:tf|tofu)$/.test(path) && !isSkipped(path));
}

/** Whether a pasted text is a Terraform configuration. A plan's resources are indented, or follow a comment. */
export function looksLikeConfiguration(text: string): boolean {
  return /^(?:resource|module) "?[\w-]+"? /m.test(text) && !/^# [\w-]+\.\S+:$|will be created|will perform/m.test(text);
}

export function asRepository(all: Placed<Blob>[]): Repository {
  const files = all
    .filter(({ path }) => !isSkipped(path))
    .map(({ path, file }) => ({ path: path.replace(/^\//, ""), file }));
  const top = /^[^/]*\//.exec(files[0]?.path ?? "")?.[0] ?? "";
  const cut = files.every(({ path }) => path.startsWith(top)) ? top.length : 0;
  return { kind: "repository", files: files.map(({ path, file }) => ({ path: path.slice(cut), file })) };
}

/** A zip's files, but for disk images, pictures and their like, which no configuration reads as text. */
export function unzipRepository(bytes: Uint8Array): Placed<Blob>[] {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (name.endsWith("/") || isSkipped(name.replaceAll("\\", "/"))) return false;
    if (/\.(?:iso|img|qcow2|raw|png|jpe?g|gif|pdf|zip|[gx]z|deb|rpm|exe)$/i.test(name)) return false;
    total += originalSize;
    if (total > MOST_BYTES) throw new Error("It unpacks to over 128 MiB. Unpack it, and open the folder.");
    return true;
  };
  return Object.entries(unzipSync(bytes, { filter })).map(([name, content]) => ({
    path: name.replaceAll("\\", "/"),
    file: new Blob([new Uint8Array(content)]),
  }));
}
