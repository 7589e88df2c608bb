import { items, list, text, whole } from "../values/access.ts";
import { checkWeight, Fault } from "../values/value.ts";
import type { Functions } from "./function.ts";

/** A text's characters as a reader counts them. */
export function characters(value: string): string[] {
  if (/^[ -~\n\t]*$/.test(value)) return value.split("");
  return Array.from(new Intl.Segmenter().segment(value), ({ segment }) => segment);
}

/** Joins texts, if the result is within the limit. */
export function joined(parts: string[], separator: string): string {
  checkWeight(parts.reduce((length, part) => length + part.length + separator.length, 0));
  return parts.join(separator);
}

export const strings: Functions = {
  chomp: (value) => text(value).replace(/(?<![\r\n])[\r\n]+$/, ""),
  endswith: (value, end) => text(value).endsWith(text(end)),
  startswith: (value, start) => text(value).startsWith(text(start)),
  strcontains: (value, part) => text(value).includes(text(part)),
  join: (separator, first, ...others) => joined([first, ...others].flatMap(items).map(text), text(separator)),
  lower: (value) => text(value).toLowerCase(),
  upper: (value) => text(value).toUpperCase(),
  split: (separator, value) => list(text(separator) === "" ? [...text(value)] : text(value).split(text(separator))),
  strrev: (value) => characters(text(value)).reverse().join(""),
  title: (value) => text(value).replace(/(?<![\p{L}\p{N}_])\p{L}/gu, (letter) => letter.toUpperCase()),
  trimspace: (value) => text(value).trim(),
  trimprefix: (value, start) => text(value).slice(text(value).startsWith(text(start)) ? text(start).length : 0),
  trimsuffix: (value, end) =>
    text(value).slice(0, text(value).length - (text(value).endsWith(text(end)) ? text(end).length : 0)),
  indent(width, value) {
    if (whole(width) < 0) throw new Fault("The width is negative");
    return joined(text(value).split("\n"), `\n${" ".repeat(checkWeight(whole(width)))}`);
  },
  substr(value, offset, length) {
    const rest = characters(text(value)).slice(whole(offset));
    return rest.slice(0, whole(length) < 0 ? undefined : whole(length)).join("");
  },
  trim(value, cut) {
    const [all, unwanted] = [[...text(value)], new Set(text(cut))];
    const isKept = (character: string): boolean => !unwanted.has(character);
    return all.slice(Math.max(0, all.findIndex(isKept)), all.findLastIndex(isKept) + 1).join("");
  },
};
