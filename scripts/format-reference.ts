import { readFileSync } from "node:fs";
import {
  clusterTypeOf,
  describeFields,
  type Field,
  type GroupField,
  PLATFORMS,
  platformOf,
  type ValueField,
} from "../packages/model/src/internal.ts";

const KINDS: Partial<Record<ValueField["kind"], string>> = {
  multiline: "text",
  boolean: "true or false",
  integer: "whole number",
  cidr: "CIDR",
  mac: "MAC",
  cpus: "CPU list",
  ports: "port or range",
  data: "any map",
};

/** Keys that everything has, which the ground rules cover. */
function isCommon(key: string, field: Field): boolean {
  return key === "extra" || (key === "description" && field.kind === "text");
}

/** Puts patterns and placeholders in code spans, where Markdown leaves them alone. */
function prose(text: string): string {
  return text.replace(/<<\S+>>|[^\s,]*\{\w+(?::\w+)?\}[^\s,.]*|\[x, y[^\]]*\]/g, "`$&`");
}

function itemOf(field: Field): Field {
  return field.kind === "list" || field.kind === "map" ? field.item : field;
}

function takes(field: Field): string {
  if (field.kind === "list") return field.item.kind === "group" ? "list" : `list: ${takes(field.item)}`;
  if (field.kind === "map") return field.item.kind === "group" ? "map" : `map: ${takes(field.item)}`;
  if (field.kind === "group") return "keys below";
  const words = (field.choices ?? []).map((word) => `\`${word}\``);
  const kind = field.section ? `key in \`${field.section}\`` : (KINDS[field.kind] ?? field.kind);
  const forms = [...(field.kind === "choice" ? [] : [kind]), ...words, ...(field.orBoolean ? ["true or false"] : [])];
  return forms.join(", ") + (field.perMachine ? "; per machine" : "");
}

function row(name: string, field: Field, help = field.help): string {
  const limits =
    field.platforms?.map((platform) => platformOf({ platform }).title) ??
    field.clusterTypes?.map((type) => clusterTypeOf({ type }).label);
  const only = limits ? ` ${limits.join(" and ")} only.` : "";
  const fallback = field.required ? "required" : prose(String(field.default ?? ""));
  return `| \`${name}\` | ${takes(field)} | ${fallback} | ${prose(help)}${only} |`;
}

/** The rows for a group's keys at every depth. Keys that another place has listed already are only pointed to. */
function rows(group: GroupField, prefix: string, listed: Map<Field, string>): string[] {
  return Object.entries(group.fields).flatMap(([key, field]) => {
    const name = prefix + key;
    if (isCommon(key, field)) return [];
    const inner = itemOf(field);
    if (inner.kind !== "group") return [row(name, field)];
    const below = `${name}${field.kind === "list" ? "[]" : field.kind === "map" ? ".KEY" : ""}.`;
    if (PLATFORMS.some((platform) => platform === key)) return rows(inner, below, listed);
    if (key === "machines" || key === "per_host") return [row(name, field, `${field.help} ${inner.help}`)];
    const earlier = listed.get(inner);
    listed.set(inner, earlier ?? name);
    return earlier
      ? [row(name, field, `${field.help} As \`${earlier}\`.`)]
      : [row(name, field), ...rows(inner, below, listed)];
  });
}

function table(lines: string[]): string {
  return ["| Key | Takes | Default | Meaning |", "| --- | --- | --- | --- |", ...lines].join("\n");
}

function reference(): string {
  const entries = Object.entries(describeFields().fields);
  const top = entries.flatMap(([key, field]) => (itemOf(field).kind === "group" ? [] : row(key, field)));
  const sections = entries.flatMap(([key, field]) => {
    const inner = itemOf(field);
    if (inner.kind !== "group") return [];
    const lines =
      key === "defaults"
        ? ["node", "network"].map(
            (kind) => `| \`${kind}\` | the keys of a ${kind} | | What every ${kind} starts from. |`,
          )
        : rows(inner, "", new Map());
    return lines.length === 0 ? [] : [`### ${key}`, prose(field.help), table(lines)];
  });
  return [table(top), ...sections].join("\n\n");
}

/** docs/format.md: the written introduction, then every key of the schema. */
export function formatReference(): string {
  const introduction = readFileSync(new URL("format-introduction.md", import.meta.url), "utf8");
  const notice = "<!-- Written by `npm run generate` from scripts/format-introduction.md and the schema. -->";
  return `${notice}\n\n${introduction}\n## Keys\n\n${reference()}\n`;
}
