import type { Expr } from "../../../program/expression.ts";
import { camelCase, KEY_ESCAPE, type LogicalName } from "../../../program/pulumi/names.ts";
import type { ResourceOptions } from "../../../program/pulumi/options.ts";
import { conditionOf, resourceOf } from "../../../program/pulumi/references.ts";
import { type Context, identifierOf, using } from "../context.ts";
import type { Piece } from "../syntax.ts";
import { print, printFor } from "./expressions.ts";
import { call, operand, quoted, text } from "./syntax.ts";

/** Spells names and resource options. */

export function logicalName(name: LogicalName, { bound }: Context): string {
  const piece = (part: LogicalName[number]): Piece => {
    if (typeof part === "string") return part;
    if (part.of === "component") return { source: "resource_name" };
    return { source: bound.get("each.key") + (part.escaped ? call(".replace", KEY_ESCAPE.map(quoted)) : "") };
  };
  return text(name.flatMap((part, at) => (at === 0 ? [piece(part)] : [".", piece(part)])));
}

export function valueList(values: Expr[], context: Context): string {
  return `[${values.map((e) => print(e, context)).join(", ")}]`;
}

/** Resources and calls, single or repeated, as one list. */
function resourceList(references: Expr[], context: Context): string {
  const parts = references.map((e) => {
    const condition = e.kind === "resource" ? conditionOf(resourceOf(e, context.names)) : null;
    if (condition === null)
      return e.type.kind === "map" ? `*${operand(print(e, context))}.values()` : print(e, context);
    const identifier = using(context, identifierOf(e, context));
    return condition === true ? identifier : `*([${identifier}] if ${identifier} else [])`;
  });
  const [only = ""] = parts;
  return parts.length === 1 && only.endsWith(".values()") ? `list(${only.slice(1)})` : `[${parts.join(", ")}]`;
}

export function dependsOn(references: Expr[], context: Context, sourcesOf: Expr[] = []): string | null {
  const list = references.length > 0 && resourceList(references, context);
  if (sourcesOf.length === 0) return list ? `depends_on=${list}` : null;
  return `depends_on=${call(using(context, "sources_of"), [valueList(sourcesOf, context), list])}`;
}

/** Unset keys are always dropped, so that a feature which another machine takes up changes no trigger. */
export function replacementTrigger(source: string, context: Context): string {
  return `replacement_trigger=${using(context, "without_none")}(${source})`;
}

/** `settings` names the variable that holds all the arguments, if the trigger needs one. */
export function lifecycle(
  options: ResourceOptions,
  settings: string | null,
  context: Context,
): (string | false | null)[] {
  const { deleteBeforeReplace, ignoreChanges, replaceWith, protect } = options;
  const triggers = options.triggers.map(([name, value]) => `${quoted(camelCase(name))}: ${print(value, context)}`);
  if (settings) triggers.unshift(`"settings": ${settings}`);
  return [
    options.import !== null && `import_=${quoted(options.import)}`,
    deleteBeforeReplace && "delete_before_replace=True",
    ignoreChanges.length > 0 && `ignore_changes=[${ignoreChanges.map(quoted).join(", ")}]`,
    triggers.length > 0 && replacementTrigger(`{${triggers.join(", ")}}`, context),
    replaceWith.length > 0 && `replace_with=${resourceList(replaceWith, context)}`,
    protect && `protect=${printFor(protect, context, {})}`,
  ];
}

export function aliases(
  common: LogicalName[],
  context: Context,
  byKey: ResourceOptions["instanceAliases"] = [],
): string | null {
  const listOf = (names: LogicalName[]): string =>
    `[${names.map((name) => `${using(context, "pulumi")}.Alias(name=${logicalName(name, context)})`).join(", ")}]`;
  let list = listOf(common);
  for (const [key, own] of byKey)
    list = `${listOf([...common, ...own])} if ${context.bound.get("each.key")} == ${quoted(key)} else ${list}`;
  return list === "[]" ? null : `aliases=${list}`;
}

/** The `opts` argument, unless no option is set. */
export function opts(options: (string | false | null)[], context: Context, kind = "ResourceOptions"): string | null {
  return options.some(Boolean) ? `opts=${call(`${using(context, "pulumi")}.${kind}`, options)}` : null;
}
