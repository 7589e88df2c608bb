import type { Expr, FunctionName } from "../../../program/expression.ts";
import { propertyName } from "../../../program/pulumi/names.ts";
import { holdsInput, isInput } from "../../../program/pulumi/references.ts";
import { t } from "../../../program/types.ts";
import { type Context, type Destination, inFunction, using } from "../context.ts";
import { stepsInto } from "../functions.ts";
import type { Print } from "../references.ts";
import { asOutput, present, wholeNumber } from "./references.ts";
import { call, operand, pythonName, quoted, text } from "./syntax.ts";

type Call = Expr & { kind: "function" };
type Build = (sources: string[]) => string;

/**
 * Computes something from values, waiting with `apply` if `isLate` picks any. The others then go through it too: a lambda
 * would read a loop's variables after the loop has moved on.
 */
export function computed(
  operands: Expr[],
  isLate: (e: Expr) => boolean,
  context: Context,
  print: Print,
  build: Build,
): string {
  if (!operands.some(isLate)) return build(operands.map((e) => present(e, context, print)));
  const passed: Expr[] = operands.filter((e) => e.kind !== "literal");
  const [only] = passed.length === 1 ? passed : [];
  const [, [name]] = inFunction(context, [
    ["", only ? [...(only.kind === "get" ? [only.field] : []), "value"] : ["known"]],
  ]);
  const body = build(
    operands.map((e) =>
      e.kind === "literal" ? print(e, context) : only ? `${name}` : `${name}[${passed.indexOf(e)}]`,
    ),
  );
  const callback = new RegExp(`^(\\w+)\\(${name}\\)$`).exec(body)?.[1] ?? `lambda ${name}: ${operand(body, "if")}`;
  const all = () =>
    call(
      `${using(context, "pulumi")}.Output.all`,
      passed.map((e) => present(e, context, print)),
    );
  return `${only ? asOutput(only, context, print) : all()}.apply(${callback})`;
}

/** Whether Python would spell a value otherwise than OpenTofu does: `True`, or `1.0` for a provider's number. */
export function needsSpelling({ type }: Expr, { names }: Context): boolean {
  return type.kind === "bool" || (type.kind === "number" && (isInput(type) || names.hasFractions === true));
}

/** A string, number or boolean as a string. */
export function asText(e: Expr, context: Context, print: Print): string {
  if (e.type.kind === "string") return present(e, context, print);
  const convert = needsSpelling(e, context) ? using(context, "to_text") : "str";
  return computed([e], holdsInput, context, print, ([value]) => `${convert}(${value})`);
}

type Builds = Partial<Record<FunctionName, (sources: string[], context: Context, e: Call) => string>>;

/** Functions that read their arguments through and through, and so wait for any Output inside them. */
const READING: Builds = {
  contains: ([items = "", item = ""]) => `${operand(item)} in ${operand(items)}`,
  filesha256: (sources, context) => call(using(context, "file_sha256"), sources),
  join: ([separator = "", items], context, { args }) => {
    const list = args[1]?.type;
    const isText = list?.kind !== "list" || list.of.kind !== "number";
    return `${operand(separator)}.join(${isText ? items : `map(${using(context, "to_text")}, ${items})`})`;
  },
  replace: ([value = "", from, to]) => `${operand(value)}.replace(${from}, ${to})`,
  sha256: (sources, context) => call(using(context, "sha256"), sources),
  substr: ([value = "", offset, length]) =>
    `${operand(value)}[${Number(offset) || ""}:${Number(offset) + Number(length)}]`,
  zipmap: ([keys, values]) => `dict(zip(${keys}, ${values}))`,
};

/** Functions that only rearrange a collection, and so wait only if the collection itself is an Output. */
const ARRANGING: Builds = {
  concat: (lists) => `[${lists.map((list) => `*${operand(list)}`).join(", ")}]`,
  flatten: ([lists = ""], context) => `${using(context, "concat")}(*${operand(lists)})`,
  keys: (sources) => call("sorted", sources),
  length: (sources) => call("len", sources),
  merge: (records) => `{${records.map((record) => `**${operand(record)}`).join(", ")}}`,
  values: (sources, context) => call(using(context, "sorted_values"), sources),
};

/** `try(collection[0].field, otherwise)`. */
function attempt([element, otherwise]: [Expr, Expr], context: Context, print: Print): string {
  const { collection, steps } = stepsInto(element);
  const keys = steps.map((step) => {
    if (step.kind === "index") return wholeNumber(step.key, context, print);
    const { type } = step.target;
    return quoted(pythonName(type.kind === "provider" ? propertyName(type.schema, step.field) : step.field));
  });
  return call(using(context, "try_get"), [print(collection, context), ...keys, `default=${print(otherwise, context)}`]);
}

/** `[a, *more]` or `{"a": 1, **more}`, with literal arguments written in place. */
function spread(e: Call, context: Context, print: Print, to: Destination): string {
  // After a star, mypy does not know which TypedDict a literal should be.
  const isTyped = to.node?.kind === "object" || (to.type?.kind === "list" && to.type.of.kind === "object");
  if (e.name === "concat" && isTyped)
    return call(
      using(context, "concat"),
      e.args.map((each) => present(each, context, print, to)),
    );
  const parts = e.args.map((argument) => {
    if (argument.kind === "list" || argument.kind === "record") return print(argument, context, to).slice(1, -1).trim();
    if (e.name === "concat") return `*${operand(present(argument, context, print, to))}`;
    if (!argument.type.nullable) return `**${operand(present(argument, context, print, to))}`;
    return `**(${operand(print(argument, context, to), "if")} or {})`;
  });
  const inside = parts.filter(Boolean).join(", ");
  return e.name === "concat" ? `[${inside}]` : `{${inside}}`;
}

/** A call of a named function, with OpenTofu's meaning. */
export function printFunction(e: Call, context: Context, print: Print, to: Destination): string {
  const [first, second] = e.args as [Expr, Expr];
  switch (e.name) {
    case "try":
      return attempt([first, second], context, print);
    case "join":
      if (second.kind !== "list") break;
      return print(
        { ...e, kind: "template", parts: second.items.flatMap((item, at) => (at > 0 ? [first, item] : item)) },
        context,
      );
    case "format":
      return text([{ source: `${operand(wholeNumber(second, context, print))}:02x` }]);
    case "tostring": {
      const source = asText(first, context, print);
      return first.type.nullable ? `None if ${operand(print(first, context))} is None else ${source}` : source;
    }
    case "jsonencode":
    case "yamlencode": {
      const encode = using(context, e.name === "jsonencode" ? "to_json" : "to_yaml");
      const document = print(first, context, { type: t.data });
      return holdsInput(first)
        ? `${using(context, "pulumi")}.Output.from_input(${document}).apply(${encode})`
        : `${encode}(${document})`;
    }
    case "coalesce": {
      const last = e.args.length - 1;
      const sources = e.args.map((each, at) =>
        at < last ? print(each, context, to) : present(each, context, print, to),
      );
      if (e.type.kind === "string") return sources.map((source) => operand(source, "if")).join(" or ");
      return sources.reduceRight((rest, source) => call(using(context, "or_else"), [source, rest]));
    }
  }
  const reading = READING[e.name];
  if (reading) return computed(e.args, holdsInput, context, print, (sources) => reading(sources, context, e));
  const isLate = ({ type }: Expr): boolean => isInput(type);
  if (!e.args.some(isLate) && (e.name === "concat" || e.name === "merge")) return spread(e, context, print, to);
  const arranging = ARRANGING[e.name];
  if (!arranging) throw new Error(`Pulumi has no ${e.name}`);
  const printArgument: Print = (argument, inner) =>
    print(argument, inner, e.name === "keys" || e.name === "length" ? {} : to);
  return computed(e.args, isLate, context, printArgument, (sources) => arranging(sources, context, e));
}
