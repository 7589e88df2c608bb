import type { Platform } from "@topoform/model";

/** The text of a design with nothing in it. */
export function blankDesign(platform: Platform, name = "lab"): string {
  const isPlain = /^[a-z][\w-]*$/i.test(name) && !/^(true|false|null)$/i.test(name);
  return `topoform: 1\nname: ${isPlain ? name : JSON.stringify(name)}\nplatform: ${platform}\n`;
}
