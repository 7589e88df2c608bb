import type { Json, JsonObject, Path } from "../../values.ts";
import { childField, type Field, type GroupField, type ListField, type MapField, type ValueField } from "../field.ts";
import { isObject, put } from "../json.ts";
import { freeKey, keyFault, toKey } from "../keys.ts";
import { toBoolean } from "../schema/scalars.ts";
import { respell } from "../syntax/spelling.ts";
import { type Findings, pathText, shorten } from "./findings.ts";
import { valuesCutAtCommas } from "./misreads.ts";
import { reportUnknownKey } from "./unknown-key.ts";
import { readValue, reportInvalid } from "./value.ts";

const NOT_TEXT = new Set<Field["kind"]>(["integer", "number", "boolean", "data", "group", "map"]);

/** `holder[key]`, with a number spelt as it was written if the field takes text. */
function asMeant(field: Field, holder: object, key: string | number, value: Json): Json {
  const { kind } = field.kind === "list" ? field.item : field;
  const takesFlag = "orBoolean" in field && typeof value === "boolean";
  return typeof value === "object" || NOT_TEXT.has(kind) || takesFlag ? value : respell(holder, key, value);
}

function reportMissing(findings: Findings, field: Field, path: Path, key: string): void {
  const { help, example } = field;
  const hint = field.kind === "choice" ? `Use one of ${field.choices?.join(", ")}` : help.replace(/\.$/, "");
  const fixes =
    key === "topoform"
      ? [{ title: "Add topoform: 1", safe: true, edits: [{ op: "set" as const, path: [key], value: Number(example) }] }]
      : [];
  findings.add(
    "value-invalid",
    [...path, key],
    `${path.length > 0 ? pathText(path) : "The design"} needs ${key}. ${hint}`,
    fixes,
  );
}

function readKeys(findings: Findings, group: GroupField, holder: JsonObject, path: Path): Record<string, unknown> {
  const isKnown = (key: string): boolean => Object.hasOwn(group.fields, key) || key.startsWith("x-");
  const keys = Object.keys(holder);
  const hasPieces = !findings.full && keys.some((key) => holder[key] === null && !isKnown(key));
  const rejoined = hasPieces ? valuesCutAtCommas(findings, group, path) : undefined;
  const result: Record<string, unknown> = {};
  const misspelt: (string | undefined)[] = [];
  for (const key of keys) {
    const field = childField(group, key);
    const value = rejoined?.has(key) ? rejoined.get(key) : holder[key];
    if (value === undefined || key.startsWith("x-")) continue;
    if (!field) misspelt.push(reportUnknownKey(findings, group, holder, [...path, key]));
    else if (value !== null) {
      const read = readField(findings, field, asMeant(field, holder, key, value), [...path, key]);
      if (read !== undefined) result[key] = read;
    }
  }
  for (const key in group.fields) {
    const field = group.fields[key];
    if (!field?.required) continue;
    const absent = (holder[key] ?? null) === null || result[key] === "";
    if (absent && !misspelt.includes(key) && !(path.length === 0 && findings.mayBeUnread(key)))
      reportMissing(findings, field, path, key);
  }
  return result;
}

function readGroup(findings: Findings, group: GroupField, value: Json, path: Path): unknown {
  if (value === null || isObject(value)) return readKeys(findings, group, value ?? {}, path);
  const flag = group.orBoolean ? toBoolean(value) : undefined;
  if (flag !== undefined) return flag;
  const { shorthand } = group;
  const field = shorthand === undefined ? undefined : childField(group, shorthand);
  if (shorthand === undefined || !field || Array.isArray(value)) {
    const keys = Object.keys(group.fields).slice(0, 3).join(", ");
    return reportInvalid(findings, path, `a map of keys such as ${keys}`, value);
  }
  const read = readField(findings, field, value, path);
  return read === undefined ? undefined : { [shorthand]: read };
}

function readList(findings: Findings, { item }: ListField, value: Json, path: Path): unknown {
  const items = Array.isArray(value) ? value : [value];
  const result: unknown[] = [];
  for (const [i, each] of items.entries()) {
    const read = readField(findings, item, asMeant(item, items, i, each), [...path, i]);
    // An empty map keeps a faulty item's place, so that the paths of those after it hold.
    if (read !== undefined || item.kind === "group") result.push(read ?? {});
  }
  return result;
}

function readPerMachine(findings: Findings, field: ValueField, values: Json[], path: Path): unknown {
  const result = values.map((each, i) => readValue(findings, field, asMeant(field, values, i, each), [...path, i]));
  // Closing a gap would give later machines their neighbours' values.
  return result.includes(undefined) ? undefined : result;
}

function isValidKey(findings: Findings, map: MapField, holder: JsonObject, key: string, path: Path): boolean {
  if (map.section) findings.references.push({ section: map.section, key, path, prefix: "" });
  const isIndex = /^(?:0|[1-9]\d{0,8})$/.test(key);
  const fault = map.keys === "index" ? (isIndex ? null : "A key here is a machine's index, such as 2") : keyFault(key);
  if (map.keys === "text" || map.section || fault === null) return true;
  const mended =
    findings.full || map.keys !== "key" ? null : freeKey(toKey(key), (taken) => Object.hasOwn(holder, taken));
  const fixes = mended === null ? [] : [findings.renameFix(path, mended, false)];
  const message = `${shorten(key) || "An empty text"} cannot be a key of ${pathText(path.slice(0, -1))}. ${fault}`;
  findings.add("value-invalid", path, message, fixes, findings.keyOffset(path));
  // An item with a bad key is still drawn and referred to.
  return map.keys === "key" && key !== "__proto__";
}

/** A cache gives unchanged text the same JSON, so an item that was valid need not be read again. */
function readItem(findings: Findings, field: Field, key: string, value: Json, path: Path): unknown {
  if (typeof value !== "object" || value === null || path.length > 3) return readField(findings, field, value, path);
  const known = findings.validItems.get(value);
  if (known?.field === field && known.key === key) {
    for (const reference of known.references) findings.references.push(reference);
    return known.value;
  }
  const [count, references] = [findings.count, findings.references.length];
  const read = readField(findings, field, value, path);
  if (findings.count === count)
    findings.validItems.set(value, { field, key, value: read, references: findings.references.slice(references) });
  return read;
}

function readMap(findings: Findings, map: MapField, holder: Json, path: Path): unknown {
  if (!isObject(holder)) return reportInvalid(findings, path, "a map, with a key for each item", holder);
  const result: Record<string, unknown> = {};
  for (const key of Object.keys(holder)) {
    const place = [...path, key];
    if ((map.keys !== "text" && key.startsWith("x-")) || !isValidKey(findings, map, holder, key, place)) continue;
    const value = holder[key] ?? (map.item.kind === "text" ? "" : null);
    const read = readItem(findings, map.item, key, asMeant(map.item, holder, key, value), place);
    if (read !== undefined || map.item.kind === "group") put(result, key, read ?? {});
  }
  return result;
}

/** Reads a value as its field describes it. A faulty one is reported and left out, and reading goes on. */
export function readField(findings: Findings, field: Field, value: Json, path: Path): unknown {
  switch (field.kind) {
    case "group":
      return readGroup(findings, field, value, path);
    case "map":
      return readMap(findings, field, value, path);
    case "list":
      return readList(findings, field, value, path);
    default:
      return field.perMachine && Array.isArray(value)
        ? readPerMachine(findings, field, value, path)
        : readValue(findings, field, value, path);
  }
}
