import { MAX_IMPORT_BYTES } from "@topoform/importers";
import { markedEncoding } from "@topoform/model";
import { isConfiguration } from "./modules/configuration.ts";
import { automaticFiles } from "./modules/variables.ts";
import type { Source } from "./place.ts";
import { cleanParts, type Files, inside, Repository } from "./repository.ts";

function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** The folders below one that look like root modules with machines, the nearest first. */
export function rootFolders(files: Files, start = ""): string[] {
  const folders = new Map<string, { calls: string[]; hasMachines: boolean }>();
  for (const path of new Repository(files).walk(start)) {
    if (!isConfiguration(path)) continue;
    const folder = folderOf(path);
    // Only a hint is wanted, so the text is searched and not parsed. Dropping zeros is enough for UTF-16.
    const text = new TextDecoder().decode(files.read(path, 1 << 20)).replaceAll("\0", "");
    const found = folders.get(folder) ?? { calls: [], hasMachines: false };
    for (const [, source = ""] of text.matchAll(/^[^#\n]{0,80}\bsource\s{0,80}=\s{0,80}"(\.\.?\/[^"\n]{0,300})"/gm))
      found.calls.push(inside(folder, source) ?? "..");
    found.hasMachines ||= /\bresource[ \t]+"?(?:proxmox|libvirt|openstack)_|^module\b/m.test(text);
    folders.set(folder, found);
  }
  const called = new Set([...folders.values()].flatMap(({ calls }) => calls));
  const roots = [...folders].filter(
    ([folder]) => !called.has(folder) && !/(?:^|\/)modules\//.test(folder.slice(start.length)),
  );
  const likely = roots.some(([, { hasMachines }]) => hasMachines)
    ? roots.filter(([, { hasMachines }]) => hasMachines)
    : roots;
  return (likely.length > 0 ? likely : [...folders])
    .map(([folder]) => folder)
    .sort((a, b) => cleanParts(a).length - cleanParts(b).length);
}

/** The files of variables in a folder and below that are read only when asked for, samples among them. */
export function variableFiles(files: Files, folder: string): string[] {
  const automatic = automaticFiles(files.list(folder)).map((name) => cleanParts(folder, name).join("/"));
  return [...new Repository(files).walk(folder)].filter(
    (path) => /\.tfvars(?:[.-][\w.-]+)?$/.test(path) && !automatic.includes(path),
  );
}

/** The local state of a folder's configuration, unless there is none or it is empty. */
export function stateIn(files: Files, folder: string, workspace = "default"): Source | undefined {
  const name = workspace === "default" ? "terraform.tfstate" : `terraform.tfstate.d/${workspace}/terraform.tfstate`;
  const path = inside(folder, name);
  const bytes = path && files.read(path, MAX_IMPORT_BYTES);
  const text = bytes ? new TextDecoder(markedEncoding(bytes) ?? "utf-8").decode(bytes) : "";
  return path && /"(?:instances|primary|encrypted_data)"/.test(text) ? { path, text } : undefined;
}
