import {
  canonicalMac,
  type Field,
  formatSize,
  type Json,
  type Path,
  parseAddress,
  parseCidr,
  parseCpuList,
  parseRange,
  parseSize,
} from "@topoform/model";
import type { When } from "./useFieldText.ts";

/** Whether a list's items may hold commas or spaces, and so take a line each. */
export function takesLines(field: Field): boolean {
  return field.kind === "list" && ["text", "pattern", "cpus"].includes(field.item.kind);
}

function isPerMachine(field: Field): boolean {
  return "perMachine" in field && field.perMachine === true;
}

/** A value as it appears in a field. */
export function toText(field: Field, value: Json | undefined): string {
  if (value === undefined || value === null) return "";
  if (!Array.isArray(value)) return typeof value === "object" ? JSON.stringify(value) : String(value);
  const items = value.map((item) => toText(field, item));
  // The comma tells a list of one from a first value that counts up.
  if (isPerMachine(field) && items.length === 1) return `${items[0]},`;
  return items.join(takesLines(field) ? "\n" : ", ");
}

function pieces(field: Field, text: string): string[] {
  const parts = takesLines(field) ? text.split("\n") : text.replace(/\s*-\s*/g, "-").split(/[\s,;]+/);
  return parts.map((part) => part.trim()).filter(Boolean);
}

function toScalar(field: Field, text: string): Json {
  if (field.kind === "size") {
    const bytes = parseSize(text);
    if (bytes !== null) return formatSize(bytes);
  }
  const takesFlag = field.kind === "boolean" || ("orBoolean" in field && field.orBoolean);
  if (takesFlag && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  const isNumeric = ["integer", "number", "size", "ports"].includes(field.kind);
  return isNumeric && /^-?\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** What typed text stands for; nothing, if it is blank. A fault is kept as typed, for the model to explain. */
export function fromText(field: Field, text: string): Json | undefined {
  if (text.trim() === "") return undefined;
  if (field.kind === "multiline") return text;
  if (field.kind === "list" && text.trim() === "[]") return [];
  if (field.kind === "list") return pieces(field, text).map((piece) => toScalar(field.item, piece));
  if (isPerMachine(field) && /[\s,;]/.test(text.trim())) {
    return pieces(field, text).map((piece) => toScalar(field, piece));
  }
  return toScalar(field, text.trim());
}

const FORMS: Partial<Record<Field["kind"], (text: string) => unknown>> = {
  size: parseSize,
  address: parseAddress,
  cidr: parseCidr,
  range: parseRange,
  mac: canonicalMac,
  cpus: parseCpuList,
};

/** When text should enter the design. `16` on the way to `16g` is no fault yet, so it waits. */
export function whenToSend(field: Field, path: Path, text: string): When {
  // An override goes with its last value, and would take the field along from under the cursor.
  if (text.trim() === "") return path[2] === "per_host" || path[2] === "machines" ? "on leaving" : "after a pause";
  const item = field.kind === "list" ? field.item : field;
  const words = "choices" in item ? (item.choices ?? []) : [];
  const parts = field.kind === "list" || isPerMachine(field) ? pieces(field, text) : [text.trim()];
  return parts.every((part) => words.includes(part) || FORMS[item.kind]?.(part) !== null) ? "now" : "after a pause";
}
