import type { Expr } from "../../../program/expression.ts";
import {
  attributePath,
  conditionOf,
  isInput,
  isOutput,
  keyOf,
  resourceOf,
} from "../../../program/pulumi/references.ts";
import { constant } from "../../../program/values.ts";
import { type Context, type Destination, identifierOf, using } from "../context.ts";
import { mayBeAbsent, type Print } from "../references.ts";
import { operand, pythonName, quoted } from "./syntax.ts";
import { fieldName } from "./types.ts";

/** Reading values: names, their fields and their elements, whether plain or Outputs. */

/** An expression in a place that cannot take `None`. The program has seen to it that it is there. */
export function present(e: Expr, context: Context, print: Print, to?: Destination): string {
  if (e.kind === "get" && e.target.type.kind === "object" && !e.target.type.isCall) {
    return print({ ...e, type: { ...e.type, nullable: false } }, context, to);
  }
  const source = print(e, context, to);
  return e.kind !== "each" && mayBeAbsent(e, context) ? `${using(context, "required")}(${source})` : source;
}

/** An expression as an Output. */
export function asOutput(e: Expr, context: Context, print: Print): string {
  const source = present(e, context, print);
  return isOutput(e, context.names) ? operand(source) : `${using(context, "pulumi")}.Output.from_input(${source})`;
}

/** A value whose parts are about to be read. */
function readable(e: Expr, context: Context, print: Print): string {
  return isInput(e.type) ? asOutput(e, context, print) : operand(present(e, context, print));
}

/** A variable, a local, a resource or a call. */
export function printName(e: Expr, context: Context, to: Destination): string {
  const { names } = context;
  if (e.kind === "variable") return using(context, names.variables.get(e.name)?.source ?? e.name);
  if (to.node || to.type) names.destinations.set(keyOf(e), to);
  const identifier = using(context, identifierOf(e, context));
  // A resource that exists at most once is held as itself, where the program sees a map.
  const condition = conditionOf(resourceOf(e, names));
  if (condition === null) return identifier;
  return `{"this": ${identifier}}${condition === true ? "" : ` if ${identifier} is not None else {}`}`;
}

/** One element of a list or map. */
export function printIndex(e: Expr & { kind: "index" }, context: Context, print: Print): string {
  const condition = e.target.kind === "resource" ? conditionOf(resourceOf(e, context.names)) : null;
  if (condition === null) return `${readable(e.target, context, print)}[${wholeNumber(e.key, context, print)}]`;
  const identifier = using(context, identifierOf(e.target, context));
  return condition === true ? identifier : `${using(context, "required")}(${identifier})`;
}

/** A key, or a number that Python must see as an `int`. */
export function wholeNumber(e: Expr, context: Context, print: Print): string {
  const source = present(e, context, print);
  return e.type.kind === "number" && e.kind !== "literal" && context.names.hasFractions ? `int(${source})` : source;
}

/** One field of an object, a document, a component or a resource. */
export function printField(e: Expr & { kind: "get" }, context: Context, print: Print, to: Destination): string {
  const { type } = e.target;
  if (type.kind === "provider") return printAttribute(e, context, print);
  if (e.target.kind === "each" && (to.node || to.type)) context.names.destinations.set(`column ${e.field}`, to);
  const target = readable(e.target, context, print);
  if (type.kind !== "object") return `${target}[${quoted(e.field)}]`;
  const [name, field] = [fieldName(type, e.field), type.fields[e.field]];
  if (type.isCall) return field?.optional ? `getattr(${target}, ${quoted(name)}, None)` : `${target}.${name}`;
  if (field?.default !== undefined && field.default !== null && !isInput(type)) {
    return `${target}.get(${quoted(name)}, ${print(constant(field.default, field.type), context)})`;
  }
  return e.type.nullable && !isInput(type) ? `${target}.get(${quoted(name)})` : `${target}[${quoted(name)}]`;
}

/** A chain of a resource's attributes, such as `domain.os.type`. */
function printAttribute(e: Expr, context: Context, print: Print): string {
  const { base, steps, isLookUp, mustMarkSecret } = attributePath(e, context.names);
  let source = readable(base, context, print) + steps.map(({ name }) => `.${pythonName(name)}`).join("");
  // What is read through an Output has no type that could be optional.
  if (!isLookUp && !isInput(base.type) && steps.length === 1 && !steps[0]?.certain) {
    source += `.apply(${using(context, "required")})`;
  }
  return mustMarkSecret ? `${using(context, "pulumi")}.Output.secret(${source})` : source;
}
