import type { Json, Path } from "../../values.ts";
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
  const written = findings.tree.text.slice(entry.start, node.end);
  const isBare = node.entries.every((only) => only.lead === only.keyEnd);
  if (written.includes("\n") || (node.flow && !isBare && !/^[^{]/.test(findings.tree.text.slice(node.start, node.end))))
    return undefined;
  return report(findings, path, node, "a map");
}

/**
 * Reports `{ pin: 0-3,16-19 }`, where a comma ended the value and the rest became keys. Returns what each key was
 * meant to hold: undefined for the pieces.
 */
export function valuesCutAtCommas(
  findings: Findings,
  path: Path,
  isKnown: (key: string) => boolean,
): Map<string, Json | undefined> {
  const meant = new Map<string, Json | undefined>();
  const { node } = find(findings.root, path);
  if (node.kind !== "map" || !node.flow) return meant;
  const { text } = findings.tree;
  for (const [i, entry] of node.entries.entries()) {
    const value = entry.node;
    if (entry.lead === entry.keyEnd || value.kind !== "scalar" || /["']/.test(text[value.start] ?? "")) continue;
    let end = value.end;
    for (let at = i + 1, next = node.entries[at]; next; next = node.entries[++at]) {
      if (next.lead !== next.keyEnd || isKnown(next.key) || !/^, *$/.test(text.slice(end, next.start))) break;
      meant.set(next.key, undefined);
      end = next.keyEnd;
    }
    if (end > value.end)
      meant.set(entry.key, report(findings, [...path, entry.key], { start: value.start, end }, "several values"));
  }
  return meant;
}
