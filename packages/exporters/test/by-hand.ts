// Three examples as an engineer would write them for themselves: the same resources, without Topoform's guards.
import { readFileSync } from "node:fs";
import type { SourceFile } from "../../../testing/tofu/index.ts";

export const WRITTEN_BY_HAND = ["proxmox-lab", "libvirt-lab", "openstack-web"] as const;

export function byHand(name: string, path: "main.tf" | "index.ts"): SourceFile {
  return { path, content: readFileSync(new URL(`fixtures/by-hand/${name}/${path}`, import.meta.url), "utf8") };
}

/** The lines that are not blank, comments among them, in the files with an ending. */
export function linesOf(files: SourceFile[], ending: ".tf" | ".ts"): number {
  return files
    .filter(({ path }) => path.endsWith(ending))
    .flatMap(({ content }) => content.split("\n"))
    .filter((line) => line.trim() !== "").length;
}
