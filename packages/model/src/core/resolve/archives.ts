import type { PlatformTraits } from "../platform-traits.ts";
import type { ImageSource } from "./topology.ts";

const ARCHIVE = /\.(tar(\.\w+)?|t[gx]z|tbz2?|tzst|zip|7z|ova|box|squashfs|vma(\.\w+)?)$/i;

/** Whether an image's file is an archive, by its ending. The name of a cloud's image says nothing of its file. */
export function isArchive({ existing, name, url }: ImageSource, platform: PlatformTraits): boolean {
  return existing ? !platform.isCloud && ARCHIVE.test(name) : ARCHIVE.test((url ?? "").replace(/[?#].*/s, ""));
}

/** Whether an image is a packed root file system, by its ending. */
export function isFileTree({ existing, name, url }: ImageSource): boolean {
  return /\.tar(\.(gz|xz|zst|bz2))?$/i.test(existing ? name : (url ?? "").replace(/[?#].*/s, ""));
}
