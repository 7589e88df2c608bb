import { addressOf } from "../../plan/addresses.ts";
import {
  childrenOf,
  type Expr,
  type FunctionName,
  isTable,
  make,
  type Operator,
  someExpr,
} from "../../program/expression.ts";
import { t } from "../../program/types.ts";
import { heredoc, key, type Piece, quoted } from "./strings.ts";

const WIDTH = 120;
/** A table reads best with a row to a line, so rows may run longer. */
const ROW_WIDTH = 180;
/** So may the rows of a list, such as a machine's disks. */
const ITEM_WIDTH = 150;

const PRECEDENCE: Record<Operator, number> = {
  "||": 1,
  "&&": 2,
  "==": 3,
  "!=": 3,
  ">": 4,
  "-": 5,
  "*": 6,
};

/** A name that only HCL has, such as a type or a dynamic block's iterator. */
export function symbol(name: string): Expr {
  return make({ kind: "bound", name }, t.data);
}

/** A call that only HCL has, such as `optional(…)`. */
export function construct(name: string, args: Expr[]): Expr {
  return make({ kind: "function", name: name as FunctionName, args }, t.data);
}

function operand(e: Expr, atLeast: number): string {
  const precedence = e.kind === "conditional" ? 0 : e.kind === "binary" ? PRECEDENCE[e.operator] : 9;
  return precedence < atLeast ? `(${flat(e)})` : flat(e);
}

function piecesOf(e: Expr): Piece[] | null {
  if (e.kind === "literal") return typeof e.value === "string" ? [e.value] : null;
  if (e.kind !== "template") return null;
  return e.parts.map((part) => (part.kind === "literal" ? String(part.value) : { source: flat(part) }));
}

function loopHead(e: Expr & { kind: "for" }): string {
  const names = e.keyName === null ? e.valueName : `${e.keyName}, ${e.valueName}`;
  return `for ${names} in ${operand(e.source, 1)} : ${e.key ? `${operand(e.key, 1)} => ` : ""}`;
}

function flatRecord(entries: [string, Expr][], room: number): string | null {
  let line = "";
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at] as [string, Expr];
    const value = flatWithin(entry[1], room - line.length);
    if (value === null) return null;
    line += `${at === 0 ? "{ " : ", "}${key(entry[0])} = ${value}`;
  }
  return line === "" ? "{}" : `${line} }`;
}

/** The same as `flat`, but it may give up, with null, once the line is longer than `room`. */
function flatWithin(e: Expr, room: number): string | null {
  if (room < 0) return null;
  return e.kind === "record" ? flatRecord(e.entries, room) : flat(e);
}

function flatCall({ name, args }: Expr & { kind: "function" }): string {
  const call = `${name}(${args.map(flat).join(", ")})`;
  return name === "filesha256" ? `try(${call}, "")` : call;
}

function flatField(e: Expr & { kind: "get" }): string {
  const step = /^[A-Za-z_][\w-]*$/.test(e.field) ? `.${e.field}` : `[${quoted([e.field])}]`;
  return `${operand(e.target, 9)}${step}${e.single ? "[0]" : ""}`;
}

function flatLoop(e: Expr & { kind: "for" }): string {
  const body = `${loopHead(e)}${flat(e.value)}${e.where ? ` if ${flat(e.where)}` : ""}`;
  return e.key ? `{ ${body} }` : `[${body}]`;
}

/** An expression on one line. */
export function flat(e: Expr): string {
  switch (e.kind) {
    case "literal":
      return typeof e.value === "string" ? quoted([e.value]) : String(e.value);
    case "template":
      return quoted(piecesOf(e) ?? []);
    case "list":
      return `[${e.items.map(flat).join(", ")}]`;
    case "record":
      return flatRecord(e.entries, Infinity) ?? "";
    case "variable":
      return `var.${e.name}`;
    case "local":
    case "module":
      return `${e.kind}.${e.name}`;
    case "resource":
      return addressOf(null, { mode: e.mode, type: e.resourceType, name: e.name, key: null });
    case "each":
      return `each.${e.part}`;
    case "bound":
      return e.name;
    case "get":
      return flatField(e);
    case "index":
      return `${operand(e.target, 9)}[${flat(e.key)}]`;
    case "for":
      return flatLoop(e);
    case "conditional":
      return `${operand(e.test, 1)} ? ${operand(e.yes, 1)} : ${operand(e.no, 1)}`;
    case "binary":
      return `${operand(e.left, PRECEDENCE[e.operator])} ${e.operator} ${operand(e.right, PRECEDENCE[e.operator] + 1)}`;
    case "not":
      return `!${operand(e.operand, 9)}`;
    case "function":
      return flatCall(e);
  }
}

function asHeredoc(e: Expr, indent: string): string | null {
  const last = e.kind === "template" ? e.parts.at(-1) : e;
  if (last?.kind !== "literal" || typeof last.value !== "string" || !last.value.endsWith("\n")) return null;
  return heredoc(piecesOf(e) ?? [], indent);
}

function holdsHeredoc(e: Expr): boolean {
  return someExpr(e, (part) => part.kind === "record" && part.entries.some(([, value]) => asHeredoc(value, "")));
}

function opensBracket(e: Expr): boolean {
  return e.kind === "list" || e.kind === "record" || e.kind === "for";
}

/** Whether a record or list holds only plain values. */
function isRow(e: Expr): boolean {
  const isComplex = (part: Expr): boolean => ["record", "for", "conditional", "function"].includes(part.kind);
  return (e.kind === "record" || e.kind === "list") && !childrenOf(e).some((child) => someExpr(child, isComplex));
}

/** An expression that starts `used` characters into a line, broken over lines where it does not fit. */
function laidOut(e: Expr, indent: string, used: number, width = WIDTH): string {
  const line = isTable(e) ? null : flatWithin(e, width - used);
  if (line !== null && used + line.length <= width && !(line.includes("\\n") && holdsHeredoc(e))) return line;
  return broken(e, indent, used, width) ?? line ?? flat(e);
}

/** An expression over several lines. Null for one that cannot be broken. */
function broken(e: Expr, indent: string, used: number, width: number): string | null {
  const inner = `${indent}  `;
  const own = (child: Expr, lead = ""): string =>
    `${inner}${lead}${laidOut(child, inner, inner.length + lead.length + 1)}`;
  switch (e.kind) {
    case "list": {
      const [only] = e.items;
      if (!only) return "[]";
      const widthOf = (item: Expr): number => (isRow(item) ? ITEM_WIDTH : WIDTH);
      if (e.items.length === 1 && only.kind === "record") return `[${laidOut(only, indent, used + 2, widthOf(only))}]`;
      const lines = e.items.map((item) => `${inner}${laidOut(item, inner, inner.length + 1, widthOf(item))},\n`);
      return `[\n${lines.join("")}${indent}]`;
    }
    case "record": {
      if (e.entries.length === 0) return "{}";
      const entries = e.entries.map((entry): [string, Expr] => [key(entry[0]), entry[1]]);
      return `{\n${attributes(entries, inner, { width: isTable(e) ? ROW_WIDTH : WIDTH }).join("\n")}\n${indent}}`;
    }
    case "for": {
      const [open, close] = e.key ? "{}" : "[]";
      const filter = e.where ? `\n${inner}if ${flat(e.where)}` : "";
      return `${open}\n${own(e.value, loopHead(e))}${filter}\n${indent}${close}`;
    }
    case "conditional": {
      const [test, no] = [operand(e.test, 1), flat(e.no)];
      if (opensBracket(e.yes) && no.length <= 4 && used + test.length < width) {
        return `${test} ? ${laidOut(e.yes, indent, width)} : ${no}`;
      }
      return `(\n${inner}${test}\n${own(e.yes, "? ")}\n${own(e.no, ": ")}\n${indent})`;
    }
    case "function": {
      const last = e.args.at(-1);
      const head = `${e.name}(${e.args
        .slice(0, -1)
        .map((arg) => `${flat(arg)}, `)
        .join("")}`;
      const hugs = last && (opensBracket(last) || (last.kind === "function" && e.args.length === 1));
      if (hugs && used + head.length < width - 20) return `${head}${laidOut(last, indent, used + head.length + 1)})`;
      return `${e.name}(\n${e.args.map((arg) => `${own(arg)},\n`).join("")}${indent})`;
    }
    default:
      return null;
  }
}

/** `tofu fmt` counts what a reader sees as one character. */
function visibleLength(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : [...new Intl.Segmenter("en").segment(text)].length;
}

/**
 * `name = value` lines, aligned as `tofu fmt` aligns them: in runs, which a value that opens a bracket ends.
 * With `spaced`, such a value stands between blank lines.
 */
export function attributes(
  entries: [string, Expr][],
  indent: string,
  { width = WIDTH, spaced = false } = {},
): string[] {
  const longest = Math.min(
    24,
    entries.reduce((most, [name]) => Math.max(most, name.length), 0),
  );
  const cells = entries.map(([name, value]) => {
    const document = asHeredoc(value, indent);
    const text = document ?? laidOut(value, indent, indent.length + Math.max(longest, name.length) + 3, width);
    return { name, length: visibleLength(name), text, aligned: document !== null || !text.includes("\n") };
  });
  const lines: string[] = [];
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    while (cells[start]?.aligned && cells[end]?.aligned) end++;
    const run = cells.slice(start, end);
    const column = run.reduce((most, cell) => Math.max(most, cell.length), 0);
    if (spaced && start > 0) lines.push("");
    for (const { name, length, text } of run) lines.push(`${indent}${name}${" ".repeat(column - length)} = ${text}`);
  }
  return lines;
}
