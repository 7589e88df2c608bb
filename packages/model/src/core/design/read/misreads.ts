import type { Fix } from "../../problem.ts";
import type { Json, Path } from "../../values.ts";
import { childField, type GroupField } from "../field.ts";
import { find } from "../locate.ts";
import { quoteFix } from "../syntax/explain.ts";
import type { Span } from "../syntax/tree.ts";
import { type Findings, pathText, shorten } from "./findings.ts";

function report(findings: Findings, path: Path, span: Span, reading: string): string {
  const { text } = findings.tree;
  const meant = text.slice(span.start, span.end);
  const message = `${pathText(path)}: YAML reads ${shorten(meant)} as ${reading}; put it in quotes`;
  findings.add("value-invalid", path, message, [quoteFix(text, span)], span.start);
  return meant;
}

/** Reports `name: {machine}` or `- echo a: b`, where YAML found a map in a line of text. Returns that text. */
export function textReadAsMap(findings: Findings, path: Path): string | undefined {
  const { node, entry, steps } = find(findings.root, path);
  if (steps < path.length || node.kind !== "map" || node.entries.length !== 1 || !entry) return undefined;
  const isOneLine = !findings.tree.text.slice(entry.start, node.end).includes("\n");
  if (!isOneLine || (node.flow && node.entries.some((only) => only.lead > only.keyEnd))) return undefined;
  return report(findings, path, node, "a map");
}

function reportUnbracketed(findings: Findings, path: Path, span: Span): undefined {
  const list = `[${findings.tree.text.slice(span.start, span.end)}]`;
  const fix: Fix = { title: `Write ${shorten(list)}`, safe: true, edits: [{ op: "splice", ...span, text: list }] };
  findings.add("value-invalid", path, `${pathText(path)}: a list needs brackets`, [fix], span.start);
}

/**
 * Reports `{ pin: 0-3,16-19 }`, where a comma ended the value and the rest became keys. Returns what each key was
 * meant to hold: undefined for the pieces.
 */
export function valuesCutAtCommas(findings: Findings, group: GroupField, path: Path): Map<string, Json | undefined> {
  const meant = new Map<string, Json | undefined>();
  const { node } = find(findings.root, path);
  if (node.kind !== "map" || !node.flow) return meant;
  const { text } = findings.tree;
  for (const [i, entry] of node.entries.entries()) {
    const value = entry.node;
    if (entry.lead === entry.keyEnd || value.kind !== "scalar" || /["']/.test(text[value.start] ?? "")) continue;
    const field = childField(group, entry.key);
    const span = { start: value.start, end: value.end };
    for (let at = i + 1, next = node.entries[at]; next; next = node.entries[++at]) {
      // `memory:4G` is a key of its own that lacks a space.
      const isPiece = next.lead === next.keyEnd && !childField(group, next.key.split(":")[0] ?? "");
      if (!isPiece || !/^, *$/.test(text.slice(span.end, next.start))) break;
      meant.set(next.key, undefined);
      span.end = next.keyEnd;
    }
    if (span.end === value.end) continue;
    const place = [...path, entry.key];
    const isList = field?.kind === "list" && field.item.kind !== "cpus";
    meant.set(
      entry.key,
      isList ? reportUnbracketed(findings, place, span) : report(findings, place, span, "several values"),
    );
  }
  return meant;
}
