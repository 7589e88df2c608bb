import { PLATFORM_LABELS, type Platform } from "@topoform/model";

/** A platform's name as people write it. */
export function platformLabel(platform: Platform): string {
  return PLATFORM_LABELS[platform];
}

/** A count with its noun: "1 machine", "1,200 machines". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** With its first letter in upper case. */
export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
