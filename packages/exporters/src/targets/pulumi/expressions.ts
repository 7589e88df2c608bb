import { type Expr, isBound, isTable, sameExpr, someExpr } from "../../program/expression.ts";
import { propertyName } from "../../program/pulumi/names.ts";
import { holdsInput, isElementOr, isInput } from "../../program/pulumi/references.ts";
import { elementNode, isRepeated } from "../../program/schema.ts";
import { isNullLiteral } from "../../program/values.ts";
import { assuming, type Context, type Destination, inFunction, using } from "./context.ts";
import { computed, printFunction } from "./functions.ts";
import { present, printField, printIndex, printName } from "./references.ts";
import { isMultiline, member, objectLiteral, quoted, template } from "./syntax.ts";
import { fieldName } from "./types.ts";

/**
 * An expression as TypeScript. Whatever is not a single term comes in parentheses, so no caller needs to know
 * precedence; Prettier removes those that are not needed.
 */
export function print(e: Expr, context: Context, to: Destination = {}): string {
  switch (e.kind) {
    case "literal":
      return printLiteral(e, to);
    case "template":
      return printTemplate(e, context);
    case "list":
      return `[${e.items.map((item) => print(item, context, elementOf(to))).join(", ")}]`;
    case "record":
      return `(${printRecord(e, context, to)})`;
    case "each":
      return context.bound.get(`each.${e.part}`) ?? (e.part === "key" ? '"this"' : "true");
    case "bound":
      return context.bound.get(e.name) ?? e.name;
    case "get":
      return printField(e, context, print, to);
    case "index":
      return printIndex(e, context, print);
    case "for":
      return printLoop(e, context, to);
    case "conditional":
      return printConditional(e, context, to);
    case "binary":
      return printBinary(e, context);
    case "not":
      return computed([e.operand], holdsInput, context, print, ([operand]) => `(!${operand})`);
    case "function":
      if (e.name === "flatten" && e.args[0]?.kind === "for" && !e.args[0].where) {
        return printLoop(e.args[0], context, to, "flatMap");
      }
      return printFunction(e, context, print, to);
    default:
      return printName(e, context, to);
  }
}

/** An expression for a destination, asserted to be there if the program says so and the destination may need it. */
export function printFor(e: Expr, context: Context, to: Destination): string {
  const needed = to.node ? to.node.required : !e.type.nullable && to.type?.kind !== "data";
  return needed ? present(e, context, print, to) : print(e, context, to);
}

/** Where the elements of a collection are going. A schema's node stands for a collection and its elements alike. */
export function elementOf({ node, type }: Destination): Destination {
  const element = node && isRepeated(node) ? elementNode(node) : node;
  return { node: element, type: type && "of" in type ? type.of : type };
}

function printLiteral({ value }: Expr & { kind: "literal" }, to: Destination): string {
  if (typeof value === "string") return isMultiline(value) ? template([value]) : quoted(value);
  if (value === null) return to.type?.kind === "data" ? "null" : "undefined";
  return typeof value === "number" && value < 0 ? `(${value})` : String(value);
}

/** Prettier never breaks a line inside a template, so a long expression stays out of one. */
const LONGEST_IN_TEMPLATE = 90;

function printTemplate(e: Expr & { kind: "template" }, context: Context): string {
  const pieces = e.parts.map((part) =>
    part.kind === "literal" ? String(part.value) : { source: print(part, context) },
  );
  const pulumi = holdsInput(e) && using(context, "pulumi");
  if (pieces.every((piece) => typeof piece === "string" || piece.source.length <= LONGEST_IN_TEMPLATE)) {
    return `${pulumi ? `${pulumi}.interpolate` : ""}${template(pieces)}`;
  }
  const parts = e.parts.map((part) => print(part, context)).join(", ");
  return pulumi ? `${pulumi}.concat(${parts})` : `[${parts}].join("")`;
}

function printRecord(e: Expr & { kind: "record" }, context: Context, to: Destination): string {
  const { node } = to;
  const members = e.entries.map(([key, value]) => {
    if (node?.kind === "object" && node.collection !== "map" && e.type.kind !== "map") {
      return member(propertyName(node, key), printFor(value, context, { node: node.fields.get(key) }));
    }
    if (e.type.kind !== "object") {
      return member(key, printFor(value, context, e.type.kind === "data" ? { type: e.type } : elementOf(to)));
    }
    const declared = to.type?.kind === "object" ? to.type : e.type;
    return member(fieldName(declared, key), printFor(value, context, { type: declared.fields[key]?.type }));
  });
  return objectLiteral(members, isTable(e));
}

function printConditional(e: Expr & { kind: "conditional" }, context: Context, to: Destination): string {
  const { test, yes, no } = e;
  const branch = (holds: boolean): string => printFor(holds ? yes : no, assuming(context, test, holds), to);
  const isFallback =
    test.kind === "binary" && test.operator === "!=" && isNullLiteral(test.right) && sameExpr(test.left, yes);
  if (isFallback || isElementOr(e)) return `(${print(yes, context, to)} ?? ${branch(false)})`;
  return `(${print(test, context)} ? ${branch(true)} : ${branch(false)})`;
}

function printBinary(e: Expr & { kind: "binary" }, context: Context): string {
  const operator = e.operator === "==" || e.operator === "!=" ? `${e.operator}=` : e.operator;
  if (e.right.kind === "literal" && e.right.value === null) return `(${print(e.left, context)} ${operator} undefined)`;
  if (holdsInput(e) || /[-+*<>]/.test(operator)) {
    return computed([e.left, e.right], holdsInput, context, print, ([left, right]) => `(${left} ${operator} ${right})`);
  }
  const guarded = e.operator === "&&" || e.operator === "||" ? assuming(context, e.left, e.operator === "&&") : context;
  return `(${print(e.left, context)} ${operator} ${print(e.right, guarded)})`;
}

export type Loop = Expr & { kind: "for" };

/** The context inside a loop, and the identifiers of an item and its key. */
export function inLoop({ source, keyName, valueName }: Loop, context: Context): [Context, string[]] {
  return inFunction(context, [
    [valueName, [valueName, `each_${valueName}`]],
    [keyName ?? "", [keyName === "key" && source.type.kind === "list" ? "index" : (keyName ?? "key")]],
  ]);
}

/** The parameters of a callback that computes `parts`: those that it uses. */
function loopParameters(e: Loop, [item, key]: string[], parts: (Expr | null)[], asEntry: boolean): string {
  const uses = (name: string | null): boolean =>
    parts.some((part) => part && someExpr(part, (each) => isBound(each, name)));
  const [value, position] = [uses(e.valueName) ? item : "", uses(e.keyName) ? key : ""];
  if (asEntry) return value || position ? `([${position}${value && `, ${value}`}])` : "()";
  return position ? `(${value || "_"}, ${position})` : `(${value})`;
}

/** A list, or the entries of a map: in order, unless they become a map again. */
function itemsOf(e: Loop, source: string, context: Context): string {
  if (e.source.type.kind === "list") return source;
  return `${e.key ? "Object.entries" : using(context, "sortedEntries")}(${source})`;
}

/** A list that becomes a map, so that its order does not count. */
function inAnyOrder(e: Expr, context: Context): string {
  if (e.kind !== "function" || isInput(e.type)) return present(e, context, print);
  if (e.name === "values") return `Object.values(${e.args.map((arg) => present(arg, context, print)).join()})`;
  if (e.name !== "concat") return present(e, context, print);
  return `[${e.args.map((arg) => `...${inAnyOrder(arg, context)}`).join(", ")}]`;
}

function printLoop(e: Loop, context: Context, to: Destination, method = "map"): string {
  const fromList = e.source.type.kind === "list";
  const [inner, names] = inLoop(e, context);
  const parameters = (parts: (Expr | null)[], asEntry = !fromList) => loopParameters(e, names, parts, asEntry);

  const source = e.key && e.keyName === null ? inAnyOrder(e.source, context) : present(e.source, context, print);
  const guarded = e.where ? assuming(inner, e.where, true) : inner;
  const value = printFor(e.value, guarded, method === "map" ? elementOf(to) : to);
  const keepsKeys = !fromList && isBound(e.key, e.keyName);
  if (keepsKeys && !e.where) {
    return `${using(context, "mapValues")}(${source}, ${parameters([e.value], false)} => ${value})`;
  }
  let items = itemsOf(e, source, context);
  const result = e.key ? `[${present(e.key, guarded, print)}, ${value}]` : value;
  const isItem = isBound(e.value, e.valueName);
  // `filter` would renumber the items, and would lose what the test tells TypeScript.
  if (e.where && ((fromList && e.keyName !== null) || (guarded !== inner && !isItem))) {
    const test = print(e.where, inner);
    items += `.flatMap(${parameters([e.value, e.key, e.where])} => ${test} ? [${result}${e.key ? " as const" : ""}] : [])`;
  } else {
    if (e.where) items += `.filter(${parameters([e.where])} => ${print(e.where, inner)})`;
    const unchanged = isItem && method === "map" && (fromList ? !e.key : keepsKeys);
    if (!unchanged) items += `.${method}(${parameters([e.value, e.key])} => ${result})`;
  }
  return e.key ? `Object.fromEntries(${items})` : items;
}
