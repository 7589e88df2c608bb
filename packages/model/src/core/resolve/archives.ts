import type { Platform } from "../values.ts";
import type { ImageSource } from "./topology.ts";

const ARCHIVE = /\.(tar(\.\w+)?|t[gx]z|tbz2?|tzst|zip|7z|ova|box|squashfs|vma(\.\w+)?)$/i;

/** Whether an image's file is an archive, by its ending. The name of an image in Glance says nothing of its file. */
export function isArchive({ existing, name, url }: ImageSource, platform: Platform): boolean {
  return existing ? platform !== "openstack" && ARCHIVE.test(name) : ARCHIVE.test((url ?? "").replace(/[?#].*/s, ""));
}
