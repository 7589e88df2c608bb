import type { Json } from "@topoform/model";
import { type Expr, isBound, isTable, someExpr } from "../../../program/expression.ts";
import { propertyName } from "../../../program/pulumi/names.ts";
import { holdsInput, isElementOr } from "../../../program/pulumi/references.ts";
import type { Type } from "../../../program/types.ts";
import { constant, isNullLiteral } from "../../../program/values.ts";
import { assuming, type Context, type Destination, using } from "../context.ts";
import { elementOf, inLoop, type Loop } from "../expressions.ts";
import type { Piece } from "../syntax.ts";
import { asText, computed, needsSpelling, printFunction } from "./functions.ts";
import { present, printField, printIndex, printName } from "./references.ts";
import { call, operand, pythonName, quoted, text } from "./syntax.ts";
import { fieldName } from "./types.ts";

/** An expression as Python, without parentheses around it. `operand` adds them where they are needed. */
export function print(e: Expr, context: Context, to: Destination = {}): string {
  if (e.type.kind === "object" && e.type.isCall && to.type?.kind === "object" && !to.type.isCall) {
    const [component, outputs] = [print(e, context), e.type.fields];
    const names = Object.keys(to.type.fields)
      .filter((name) => name in outputs)
      .map(pythonName);
    return `{${names.map((name) => `${quoted(name)}: ${component}.${name}`).join(", ")}}`;
  }
  switch (e.kind) {
    case "literal":
      if (typeof e.value === "string") return text([e.value]);
      return e.value === null ? "None" : typeof e.value === "number" ? String(e.value) : e.value ? "True" : "False";
    case "template":
      return printTemplate(e, context);
    case "list":
      return `[${e.items.map((item) => printFor(item, context, elementOf(to))).join(", ")}]`;
    case "record":
      return `{${isTable(e) ? "\n" : ""}${printEntries(e, context, to).join(", ")}}`;
    case "each":
      return context.bound.get(`each.${e.part}`) ?? (e.part === "key" ? '"this"' : "True");
    case "bound":
      return context.bound.get(e.name) ?? e.name;
    case "get":
      return printField(e, context, print, to);
    case "index":
      return printIndex(e, context, print);
    case "for":
      return printLoop(e, context, to);
    case "conditional": {
      if (isElementOr(e)) {
        const [items, key] = [present(e.yes.target, context, print), present(e.yes.key, context, print)];
        return `${operand(items)}.get(${key}, ${printFor(e.no, context, to)})`;
      }
      const [yes = "", no] = [true, false].map((holds) =>
        printFor(holds ? e.yes : e.no, assuming(context, e.test, holds), to),
      );
      return `${operand(yes, "if")} if ${operand(print(e.test, context), "if")} else ${no}`;
    }
    case "binary":
      return printBinary(e, context);
    case "not":
      return computed([e.operand], holdsInput, context, print, ([value = ""]) => `not ${operand(value)}`);
    case "function":
      return printFunction(e, context, print, to);
    default:
      return printName(e, context, to);
  }
}

/** An expression for a destination, taken to be there if the program says so and the destination may need it. */
export function printFor(e: Expr, context: Context, to: Destination): string {
  const needed = !e.type.nullable && to.type?.kind !== "data";
  return needed || (to.node?.required && e.kind !== "get") ? present(e, context, print, to) : print(e, context, to);
}

/** A value for an argument or field that has a default, which Python takes only for one that is left out. */
export function printDeclared(e: Expr, context: Context, declared?: { type: Type; default?: Json }): string {
  const source = printFor(e, context, { type: declared?.type });
  if (!e.type.nullable || declared?.default === undefined || declared.default === null) return source;
  const fallback = print(constant(declared.default, declared.type), context);
  const isCell = e.kind === "get" && e.target.kind === "each" && source.endsWith('")');
  return isCell ? `${source.slice(0, -1)}, ${fallback})` : call(using(context, "or_else"), [source, fallback]);
}

function printTemplate(e: Expr & { kind: "template" }, context: Context): string {
  const runs: (string | Piece[])[] = [];
  for (const part of e.parts) {
    const last = runs.at(-1);
    if (holdsInput(part)) runs.push(asText(part, context, print));
    else if (Array.isArray(last)) last.push(pieceOf(part, context));
    else runs.push([pieceOf(part, context)]);
  }
  const sources = runs.map((run) => (typeof run === "string" ? run : text(run)));
  return holdsInput(e) ? call(`${using(context, "pulumi")}.Output.concat`, sources) : (sources[0] ?? '""');
}

function pieceOf(e: Expr, context: Context): Piece {
  if (e.kind === "literal") return String(e.value);
  const source = needsSpelling(e, context)
    ? asText(e, context, print)
    : e.kind === "get"
      ? present(e, context, print)
      : print(e, context);
  return { source: operand(source, "is") };
}

/** A record's entries. An object leaves out the fields that are plainly null. */
function printEntries(e: Expr & { kind: "record" }, context: Context, to: Destination): string[] {
  const { node } = to;
  return e.entries.flatMap(([key, value]) => {
    if (node?.kind === "object" && node.collection !== "map" && e.type.kind !== "map") {
      if (isNullLiteral(value)) return [];
      return `${quoted(pythonName(propertyName(node, key)))}: ${printFor(value, context, { node: node.fields.get(key) })}`;
    }
    if (e.type.kind !== "object" || to.type?.kind === "data") {
      const inDocument = e.type.kind === "data" ? { type: e.type } : elementOf(to);
      return `${quoted(key)}: ${printFor(value, context, inDocument)}`;
    }
    const declared = to.type?.kind === "object" ? to.type : e.type;
    return isNullLiteral(value)
      ? []
      : `${quoted(fieldName(declared, key))}: ${printDeclared(value, context, declared.fields[key])}`;
  });
}

function printBinary(e: Expr & { kind: "binary" }, context: Context): string {
  const { operator, left, right } = e;
  if (isNullLiteral(right)) return `${operand(print(left, context))} is ${operator === "==" ? "" : "not "}None`;
  const [word, forLeft, forRight] = (
    {
      "||": ["or", "if", "if"],
      "&&": ["and", "or", "or"],
      "==": ["==", "is", "is"],
      "!=": ["!=", "is", "is"],
      ">": [">", "is", "is"],
      "-": ["-", "is", "-"],
      "*": ["*", "-", "*"],
    } as const
  )[operator];
  const joined = ([a = "", b = ""]: string[]): string => `${operand(a, forLeft)} ${word} ${operand(b, forRight)}`;
  if (holdsInput(e) || /[-*>]/.test(operator)) return computed([left, right], holdsInput, context, print, joined);
  const guarded = operator === "&&" || operator === "||" ? assuming(context, left, operator === "&&") : context;
  return joined([print(left, context), print(right, guarded)]);
}

/** `for KEY, ITEM in …`, with only the names that are used. `inOrder` visits a map by key. */
export function forClause(
  source: string,
  isList: boolean,
  key: string | false,
  item: string | false,
  inOrder = false,
): string {
  const whole = operand(source, "if");
  if (isList) return key ? `for ${key}, ${item || "_"} in enumerate(${source})` : `for ${item || "_"} in ${whole}`;
  if (!item) return `for ${key || "_"} in ${inOrder ? `sorted(${source})` : whole}`;
  if (inOrder) return `for ${key || "_"}, ${item} in sorted(${operand(source)}.items())`;
  return key ? `for ${key}, ${item} in ${operand(source)}.items()` : `for ${item} in ${operand(source)}.values()`;
}

function printLoop(e: Loop, context: Context, to: Destination): string {
  const [inner, [item = "", key = ""]] = inLoop(e, context);
  const uses = (name: string | null): boolean =>
    [e.value, e.key, e.where].some((part) => part && someExpr(part, (each) => isBound(each, name)));
  const [source, isList] = [present(e.source, context, print), e.source.type.kind === "list"];
  const guarded = e.where ? assuming(inner, e.where, true) : inner;
  const value = printFor(e.value, guarded, elementOf(to));
  const clause = forClause(source, isList, uses(e.keyName) && key, uses(e.valueName) && item, !e.key);
  const clauses = e.where ? `${clause} if ${operand(print(e.where, inner), "if")}` : clause;
  return e.key ? `{${operand(present(e.key, guarded, print), "if")}: ${value} ${clauses}}` : `[${value} ${clauses}]`;
}
