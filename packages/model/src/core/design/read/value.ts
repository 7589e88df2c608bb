import { NOT_KNOWN } from "../../edits/operations/answer.ts";
import type { Fix } from "../../problem.ts";
import type { Json, Path } from "../../values.ts";
import { Expected, type ValueField } from "../field.ts";
import { isObject } from "../json.ts";
import { peerReference } from "../keys.ts";
import { type Findings, pathText, shorten } from "./findings.ts";
import { formatFault } from "./formats.ts";
import { textReadAsMap } from "./misreads.ts";
import { findPassword, findSecretsInData, findSecretsInText } from "./secrets.ts";
import { nearest } from "./suggest.ts";
import { reportUnitMissing } from "./unit-missing.ts";

/** `a map`, `a list`, or the value itself. */
export function describeValue(value: Json): string {
  if (value === null || value === "") return "empty";
  return Array.isArray(value) ? "a list" : isObject(value) ? "a map" : shorten(String(value));
}

/** Reports a value that is not what its place needs. */
export function reportInvalid(
  findings: Findings,
  path: Path,
  needed: string,
  value: Json,
  fixes: Fix[] = [],
): undefined {
  findings.add("value-invalid", path, `${pathText(path)} must be ${needed}, not ${describeValue(value)}`, fixes);
}

function reportRefused(findings: Findings, field: ValueField, path: Path, value: Json, needed: string): undefined {
  const written = String(value).trim();
  if (field.kind === "size" && /^\d+(?:\.\d+)?$/.test(written) && Number(written) > 0) {
    reportUnitMissing(findings, path, Number(written));
    return;
  }
  const guess = findings.full ? null : nearest(written, field.choices ?? []);
  reportInvalid(findings, path, needed, value, guess ? [findings.setFix(path, guess.word, guess.sure)] : []);
}

function checkText(findings: Findings, field: ValueField, path: Path, text: string): string | undefined {
  // A key is left out of the design, so that no report, picture or message can show it.
  if (findSecretsInText(findings, path, text)) return undefined;
  const fault = formatFault(field, text);
  if (fault) {
    const mended = findings.full ? undefined : (fault.mended ?? nearest(text, field.choices ?? [])?.word);
    const fixes = mended === undefined ? [] : [findings.setFix(path, mended, false)];
    // `dns: 1.1.1.1, 9.9.9.9` is one text to YAML.
    const parts = text.split(/\s*,\s*/);
    const list = typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
    if (
      parts.length > 1 &&
      (field.perMachine || path.at(-1) === 0) &&
      parts.every((part) => !formatFault(field, part))
    ) {
      fault.complaint = "is one text; a list needs brackets";
      if (field.perMachine ? list === path : findings.isLone(list)) fixes.push(findings.setFix(list, parts, true));
    }
    findings.add(
      "value-invalid",
      path,
      `${pathText(path)}: ${shorten(text) || "an empty value"} ${fault.complaint}`,
      fixes,
    );
    return undefined;
  }
  const peer = field.kind === "peer" ? peerReference(text) : null;
  if (peer) findings.references.push({ ...peer, path });
  else if (field.section) findings.references.push({ section: field.section, key: text, path, prefix: "" });
  return text;
}

/** Reads one value. A faulty one is reported, and gives undefined. */
export function readValue(findings: Findings, field: ValueField, value: Json, path: Path): unknown {
  if (field.kind === "data") {
    if (!isObject(value)) return reportInvalid(findings, path, "a map", value);
    if (path[0] !== "assigned") findSecretsInData(findings, path, value);
    return value;
  }
  if (typeof value === "object") {
    const isText = field.kind === "text" || field.kind === "pattern" || field.kind === "multiline";
    const meant = isText && isObject(value) && !findings.full ? textReadAsMap(findings, path) : undefined;
    const needed = field.kind === "multiline" ? "text (start it with | on the key's line)" : "one value";
    return meant ?? reportInvalid(findings, path, needed, value);
  }
  if (value === NOT_KNOWN && path[0] === "nodes" && /^(?:cpus|memory)$/.test(String(path.at(-1)))) {
    findings.add("value-invalid", path, `The import could not tell ${pathText(path)}. State it`);
    // Left out, it would take the default, and be counted as if it were known.
    return null;
  }
  const result = field.parse(value);
  if (result instanceof Expected && findPassword(findings, path)) return undefined;
  if (result instanceof Expected) return reportRefused(findings, field, path, value, result.what);
  return typeof result === "string" ? checkText(findings, field, path, result) : result;
}
