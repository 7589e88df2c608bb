import type { Expr, FunctionName } from "../../program/expression.ts";
import { propertyName } from "../../program/pulumi/names.ts";
import { holdsInput, isInput } from "../../program/pulumi/references.ts";
import { t } from "../../program/types.ts";
import { type Context, type Destination, inFunction, using } from "./context.ts";
import { asOutput, type Print, present } from "./references.ts";
import { objectLiteral } from "./syntax.ts";

type Call = Expr & { kind: "function" };

/** Computes something from values, waiting with `apply` for those that `isLate` picks. */
export function computed(
  operands: Expr[],
  isLate: (e: Expr) => boolean,
  context: Context,
  print: Print,
  build: (sources: string[]) => string,
): string {
  const late = operands.filter(isLate);
  const wanted = (e: Expr): string[] => [
    ...(e.kind === "get" ? [e.field] : "name" in e && e.kind !== "function" ? [e.name] : []),
    "value",
  ];
  const [inner, parameters] =
    late.length === 0
      ? [context, []]
      : inFunction(
          context,
          late.map((e, at) => [`late ${at}`, wanted(e)]),
        );
  const body = build(operands.map((e) => parameters[late.indexOf(e)] ?? present(e, inner, print)));
  const [only] = late;
  if (!only) return body;
  if (late.length > 1) {
    const all = late.map((e) => present(e, context, print)).join(", ");
    return `${using(context, "pulumi")}.all([${all}]).apply(([${parameters.join(", ")}]) => ${body})`;
  }
  const direct = new RegExp(`^(\\w+)\\(${parameters[0]}\\)$`).exec(body)?.[1];
  return `${asOutput(only, context, print)}.apply(${direct ?? `(${parameters[0]}) => ${body}`})`;
}

type Build = (sources: string[], context: Context, e: Call) => string;

/** Functions that read their arguments through and through, and so wait for any Output inside them. */
const READING: Partial<Record<FunctionName, Build>> = {
  contains: ([items, item]) => `${items}.includes(${item})`,
  filesha256: ([path], context) => `${using(context, "fileSha256")}(${path})`,
  format: ([, octet]) => `${octet}.toString(16).padStart(2, "0")`,
  join: ([separator, items]) => `${items}.join(${separator})`,
  jsonencode: ([value], context) => `${using(context, "toJson")}(${value})`,
  replace: ([text, from, to]) => `${text}.split(${from}).join(${to})`,
  sha256: ([text], context) => `${using(context, "sha256")}(${text})`,
  substr: ([text, offset, length], _, e) => {
    const ends = `${offset}, ${Number(offset) + Number(length)}`;
    const isHex = e.args[0]?.kind === "function" && e.args[0].name === "sha256";
    return isHex ? `${text}.slice(${ends})` : `[...${text}].slice(${ends}).join("")`;
  },
  tostring: ([value], _, e) =>
    e.args[0]?.type.nullable ? `${value?.replace(/!$/, "")}?.toString()` : `String(${value})`,
  zipmap: ([keys, values]) => `Object.fromEntries(${keys}.map((key, at) => [key, ${values}[at] as string[]] as const))`,
  yamlencode: ([value], context) => `${using(context, "toYaml")}(${value})`,
};

/** Functions that only rearrange a collection, and so wait only if the collection itself is an Output. */
const ARRANGING: Partial<Record<FunctionName, Build>> = {
  concat: (lists) => `[${lists.map((list) => `...${list}`).join(", ")}]`,
  flatten: ([lists]) => `${lists}.flat()`,
  keys: ([items], context) => `${using(context, "sortedEntries")}(${items}).map(([key]) => key)`,
  length: ([items], _, e) => (e.args[0]?.type.kind === "list" ? `${items}.length` : `Object.keys(${items}).length`),
  merge: (records) => `(${objectLiteral(records.map((record) => `...${record}`))})`,
  values: ([items], context) => `${using(context, "sortedValues")}(${items})`,
};

type Step = Expr & { kind: "get" | "index" };

/** Whether an expression reads into a collection that only the apply knows. */
function isStep(e: Expr): e is Step {
  return e.kind === "index" ? isInput(e.target.type) : e.kind === "get" && isStep(e.target);
}

/** Such a collection, and the steps from it to an element. */
export function stepsInto(element: Expr): { collection: Expr; steps: Step[] } {
  const steps: Step[] = [];
  let collection = element;
  for (; isStep(collection); collection = collection.target) steps.unshift(collection);
  return { collection, steps };
}

/** `try(collection[0].field, otherwise)`, as an optional chain. */
function attempt([element, otherwise]: [Expr, Expr], context: Context, print: Print): string {
  const { collection, steps } = stepsInto(element);
  const keys = steps.flatMap((step) => (step.kind === "index" ? step.key : []));
  return computed([collection, otherwise, ...keys], holdsInput, context, print, ([whole, fallback, ...sources]) => {
    const chain = steps.map((step) => {
      if (step.kind === "index") return `?.[${sources[keys.indexOf(step.key)]}]`;
      const { type } = step.target;
      return `?.${type.kind === "provider" ? propertyName(type.schema, step.field) : step.field}`;
    });
    return `${whole}${chain.join("")} ?? ${fallback}`;
  });
}

/** A call of a named function, with OpenTofu's meaning. */
export function printFunction(e: Call, context: Context, print: Print, to: Destination): string {
  const reading = READING[e.name];
  if (reading) {
    const encodes = e.name.endsWith("encode") ? { type: t.data } : {};
    const printArgument: Print = (argument, inner) => print(argument, inner, encodes);
    return computed(e.args, holdsInput, context, printArgument, (sources) => reading(sources, context, e));
  }
  if (e.name === "try") return attempt(e.args as [Expr, Expr], context, print);
  if (e.name === "coalesce") {
    const operator = e.type.kind === "string" ? " || " : " ?? ";
    const last = e.args.length - 1;
    return `(${e.args.map((each, at) => (at < last ? print(each, context, to) : present(each, context, print, to))).join(operator)})`;
  }
  if (!e.args.some(({ type }) => isInput(type)) && (e.name === "concat" || e.name === "merge")) {
    return spread(e, context, print, to);
  }
  const arranging = ARRANGING[e.name];
  if (!arranging) throw new Error(`Pulumi has no ${e.name}`);
  const printArgument: Print = (argument, inner) =>
    print(argument, inner, e.name === "keys" || e.name === "length" ? {} : to);
  return computed(
    e.args,
    ({ type }) => isInput(type),
    context,
    printArgument,
    (sources) => arranging(sources, context, e),
  );
}

/** `[a, ...more]` or `{ a: 1, ...more }`, with literal arguments written in place. */
function spread(e: Call, context: Context, print: Print, to: Destination): string {
  const parts = e.args.map((argument) => {
    if (argument.kind === "list") return print(argument, context, to).slice(1, -1);
    if (argument.kind === "record") return print(argument, context, to).slice(2, -2).trim();
    const source = e.name === "concat" ? present(argument, context, print, to) : print(argument, context, to);
    // A document's fields have no declared type.
    const untyped = argument.kind === "get" && argument.target.type.kind === "data";
    return `...${untyped ? `(${source} as ${e.name === "concat" ? "unknown[]" : "object"})` : source}`;
  });
  return e.name === "concat" ? `[${parts.join(", ")}]` : `(${objectLiteral(parts)})`;
}
