import { type Expr, fingerprint } from "../../program/expression.ts";
import {
  attributePath,
  conditionOf,
  isInput,
  isOutput,
  keyOf,
  localValue,
  resourceOf,
} from "../../program/pulumi/references.ts";
import { constant } from "../../program/values.ts";
import { type Context, type Destination, identifierOf, inFunction, using } from "./context.ts";
import { access, quoted } from "./syntax.ts";
import { fieldName } from "./types.ts";

/** Reading values: names, their fields and their elements, whether plain or Outputs. */

/** Prints any expression. It is passed in, since expressions hold references and references hold expressions. */
export type Print = (e: Expr, context: Context, to?: Destination) => string;

/** Whether a type checker takes an expression to be possibly absent here. */
export function mayBeAbsent(e: Expr, context: Context): boolean {
  if (e.kind === "literal") return false;
  let declared = e.type.nullable === true;
  // A test for null changes the type of what it guards, so the declaration has the last word.
  if (e.kind === "variable") {
    const variable = context.names.variables.get(e.name)?.variable;
    declared ||= variable?.default === null || variable?.type.nullable === true;
  } else if (e.kind === "get" && e.target.type.kind === "object") {
    const field = e.target.type.fields[e.field];
    declared ||= (field?.default ?? null) === null && Boolean(field?.optional || field?.type.nullable);
  } else if (e.kind === "local") {
    declared ||= localValue(e, context.names)?.type.nullable === true;
  }
  return declared && !context.narrowed.has(fingerprint(e));
}

/** An expression in a place that cannot take `undefined`. The program has seen to it that it is there. */
export function present(e: Expr, context: Context, print: Print, to?: Destination): string {
  return `${print(e, context, to)}${mayBeAbsent(e, context) ? "!" : ""}`;
}

/** An expression as an Output. */
export function asOutput(e: Expr, context: Context, print: Print): string {
  const source = present(e, context, print);
  return isOutput(e, context.names) ? source : `${using(context, "pulumi")}.output(${source})`;
}

/** A variable, a local, a resource or a call. */
export function printName(e: Expr, context: Context, to: Destination): string {
  const { names } = context;
  if (e.kind === "variable") return using(context, names.variables.get(e.name)?.source ?? e.name);
  if (to.node || to.type) names.destinations.set(keyOf(e), to);
  const identifier = using(context, identifierOf(e, context));
  // A resource that exists at most once is held as itself, where the program sees a map.
  const condition = conditionOf(resourceOf(e, context.names));
  if (condition === null) return identifier;
  return condition === true ? `({ this: ${identifier} })` : `(${identifier} ? { this: ${identifier} } : {})`;
}

/** One element of a list or map. */
export function printIndex(e: Expr & { kind: "index" }, context: Context, print: Print): string {
  const condition = e.target.kind === "resource" ? conditionOf(resourceOf(e, context.names)) : null;
  if (condition !== null) return `${using(context, identifierOf(e.target, context))}${condition === true ? "" : "!"}`;
  const target = isInput(e.target.type) ? asOutput(e.target, context, print) : present(e.target, context, print);
  if (e.key.kind === "literal" && typeof e.key.value === "string") {
    // TypeScript would take `constructor` for that of every object.
    if (e.key.value in Object.prototype) return `${target}[${quoted(e.key.value)} as string]`;
    return /^[1-9]\d{0,8}$/.test(e.key.value) ? `${target}[${e.key.value}]` : target + access(e.key.value);
  }
  if (e.key.kind !== "literal") context.names.indexed.add(keyOf(e.target));
  return `${target}[${present(e.key, context, print)}]`;
}

/** One field of an object, a document or a resource. */
export function printField(e: Expr & { kind: "get" }, context: Context, print: Print, to: Destination): string {
  const { type } = e.target;
  if (type.kind === "provider") return printAttribute(e, context, print);
  if (e.target.kind === "each" && (to.node || to.type)) context.names.destinations.set(`column ${e.field}`, to);
  const target = isInput(type) ? asOutput(e.target, context, print) : present(e.target, context, print);
  if (type.kind !== "object") {
    const nested = e.target.kind === "get" && e.target.target.type.kind === "data";
    return `${nested ? `(${target} as ${using(context, "Document")})` : target}${access(e.field)}`;
  }
  const field = type.fields[e.field];
  const source = target + access(fieldName(type, e.field));
  if (field?.default === undefined || field.default === null) return source;
  return `(${source} ?? ${print(constant(field.default, field.type), context)})`;
}

/** A chain of a resource's attributes, such as `domain.os.type`. */
function printAttribute(e: Expr, context: Context, print: Print): string {
  const { base, steps, isLookUp, mustMarkSecret } = attributePath(e, context.names);
  const lifted = steps.findIndex(({ certain }) => !certain) + 1 || steps.length;
  let source = isInput(base.type) ? asOutput(base, context, print) : present(base, context, print);
  source += steps
    .slice(0, lifted)
    .map(({ name }) => access(name))
    .join("");
  const last = steps[lifted - 1];
  if (last && !last.certain) {
    // A look-up's result is one Output, whose optional fields may be missing altogether.
    if (isLookUp) source += "!";
    const [, [value]] = inFunction(context, [["", [last.name, "value"]]]);
    const rest = steps.slice(lifted).map(({ name, certain }) => `${access(name)}${certain ? "" : "!"}`);
    source += `.apply((${value}) => ${value}!${rest.join("")})`;
  }
  return mustMarkSecret ? `${using(context, "pulumi")}.secret(${source})` : source;
}
