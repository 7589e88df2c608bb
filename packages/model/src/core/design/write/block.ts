import type { Json, JsonObject, Path } from "../../values.ts";
import { isObject } from "../json.ts";
import { flowText, keyText, membersOf, scalarText, UNPRINTABLE } from "./flow.ts";

export const LINE_WIDTH = 110;

/** How a file is written, so that new text looks like the rest of it. */
export interface Style {
  /** Spaces for each level. */
  step: number;
  /** Whether text of several lines may be written as a `|` block. */
  literals: boolean;
}

/** Where a value goes. */
export interface Place {
  path: Path;
  /** The column of its key or dash. */
  indent: number;
  spelling?: string | undefined;
  /** Overrides the choice between one line and a block. */
  block?: boolean;
}

function height(value: Json): number {
  if (typeof value === "string" && value.includes("\n")) return Number.POSITIVE_INFINITY;
  if (typeof value !== "object" || value === null) return 0;
  return 1 + Object.values(value).reduce<number>((most, each) => Math.max(most, height(each)), 0);
}

/** Whether a map or a list reads better with a line for each member. */
export function needsLines(value: Json, { path, indent, block }: Place): boolean {
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return false;
  if (block !== undefined) return block;
  const [section] = path;
  // One line for each item is what lets Git merge these.
  if (section === "assigned" || section === "layout") return path.length < 3;
  if (path.length <= (section === "nodes" || section === "defaults" ? 2 : 1)) return true;
  const maps = Object.values(value).filter(isObject).length;
  if (maps > 1 || height(value) > (Array.isArray(value) ? 3 : 2)) return true;
  return indent + String(path.at(-1)).length + flowText(value).length > LINE_WIDTH;
}

function literal(text: string, margin: string): string | null {
  if (!text.includes("\n") || /^\s|\n\n$|(?:^|\n)[ \t]+(?:\n|$)|[ \t]\n?$/.test(text) || UNPRINTABLE.test(text))
    return null;
  const lines = text.replace(/\n$/, "").split("\n");
  return `${text.endsWith("\n") ? "|" : "|-"}\n${lines.map((line) => line && margin + line).join("\n")}`;
}

/** Whether the keys at a path are machines, whose nodes stand apart: Git cannot merge edits to neighbouring lines. */
export function isListOfMachines(path: Path): boolean {
  return path.length === 2 && path[0] === "assigned" && path[1] === "machines";
}

/** Whether two machines' keys name different nodes. */
export function differInNode(a: string, b: string): boolean {
  return a.split(".")[0] !== b.split(".")[0];
}

function memberLines(value: object, { path }: Place, indent: number, style: Style): string[] {
  return membersOf(value).map(([key, each, spelling]) => {
    const step = Array.isArray(value) ? Number(key) : key;
    return entryText(each, { path: [...path, step], indent, spelling }, style);
  });
}

/** What follows a colon or a dash: a space and the value, or a line break and its block. */
export function valueText(value: Json, place: Place, style: Style): string {
  const inList = typeof place.path.at(-1) === "number";
  const indent = place.indent + (inList ? 2 : style.step);
  const margin = " ".repeat(indent);
  if (typeof value === "string") return ` ${(style.literals && literal(value, margin)) || scalarText(value, false)}`;
  if (typeof value !== "object" || value === null || !needsLines(value, place))
    return ` ${flowText(value, false, place.spelling)}`;
  const keys = isListOfMachines(place.path) ? Object.keys(value) : [];
  const lines = memberLines(value, place, indent, style).map((line, at) => {
    if (at === 0) return (inList ? " " : `\n${margin}`) + line;
    return `${differInNode(keys[at - 1] ?? "", keys[at] ?? "") ? "\n" : ""}\n${margin}${line}`;
  });
  return lines.join("");
}

/** `key: value` or `- value`, as the path's last step says, without the first line's indentation. */
export function entryText(value: Json, place: Place, style: Style): string {
  const key = place.path.at(-1);
  return (typeof key === "string" ? `${keyText(key)}:` : "-") + valueText(value, place, style);
}

/** A value for a JSON file whose members each have a line. */
export function jsonText(value: Json, place: Place, style: Style): string {
  if (typeof value !== "object" || value === null || !needsLines(value, place))
    return flowText(value, true, place.spelling);
  const indent = place.indent + style.step;
  const lines = membersOf(value).map(([key, each, spelling]) => {
    const text = jsonText(each, { path: [...place.path, key], indent, spelling }, style);
    return " ".repeat(indent) + (Array.isArray(value) ? text : `${keyText(key, true)}: ${text}`);
  });
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return `${open}\n${lines.join(",\n")}\n${" ".repeat(place.indent)}${close}`;
}

/** A tidy new design file, with keys in the order given. Sizes are written as given: `"16 GiB"`, not bytes. */
export function writeDesign(design: JsonObject): string {
  const entries = memberLines(design, { path: [], indent: 0 }, 0, { step: 2, literals: true });
  const standsApart = (entry: string | undefined): boolean => entry?.includes("\n") ?? false;
  return entries
    .map((entry, i) => `${i > 0 && (standsApart(entry) || standsApart(entries[i - 1])) ? "\n" : ""}${entry}\n`)
    .join("");
}
