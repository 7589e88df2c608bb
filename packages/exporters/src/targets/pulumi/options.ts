import { type Expr, make } from "../../program/expression.ts";
import { camelCase, KEY_ESCAPE, type LogicalName } from "../../program/pulumi/names.ts";
import type { ResourceOptions } from "../../program/pulumi/options.ts";
import { conditionOf, resourceOf } from "../../program/pulumi/references.ts";
import { type Context, identifierOf, using } from "./context.ts";
import { print } from "./expressions.ts";
import { member, objectLiteral, type Piece, quoted, template } from "./syntax.ts";

/** Spells names and resource options. */

export function logicalName(name: LogicalName, { bound }: Context): string {
  const piece = (part: LogicalName[number]): Piece => {
    if (typeof part === "string") return part;
    if (part.of === "component") return { source: "name" };
    return {
      source: bound.get("each.key") + (part.escaped ? `.replaceAll(${KEY_ESCAPE.map(quoted).join(", ")})` : ""),
    };
  };
  const pieces = name.flatMap((part, at) => (at === 0 ? [piece(part)] : [".", piece(part)]));
  return pieces.every((each) => typeof each === "string") ? quoted(pieces.join("")) : template(pieces);
}

export function valueList(values: Expr[], context: Context): string {
  return `[${values.map((e) => print(e, context)).join(", ")}]`;
}

/** Resources and calls, single or repeated, as one array. */
function resourceList(references: Expr[], context: Context): string {
  const parts = references.map((e) => {
    const condition = e.kind === "resource" ? conditionOf(resourceOf(e, context.names)) : null;
    if (condition === null) return e.type.kind === "map" ? `...Object.values(${print(e, context)})` : print(e, context);
    const identifier = using(context, identifierOf(e, context));
    return condition === true ? identifier : `...(${identifier} ? [${identifier}] : [])`;
  });
  const [only = ""] = parts;
  return parts.length === 1 && only.startsWith("...") ? only.slice(3) : `[${parts.join(", ")}]`;
}

export function dependsOn(references: Expr[], context: Context, sourcesOf: Expr[] = []): string | null {
  const list = references.length === 0 ? [] : [resourceList(references, context)];
  if (sourcesOf.length === 0) return list.length === 0 ? null : `dependsOn: ${list[0]}`;
  return `dependsOn: ${using(context, "sourcesOf")}(${[valueList(sourcesOf, context), ...list].join(", ")})`;
}

/** Declares a constant for each computed trigger that other options repeat, and gives the options that read those. */
export function withNamedTriggers(options: ResourceOptions, context: Context): [string, ResourceOptions] {
  const { triggers, dependsOnSourcesOf, stash } = options;
  const constants = new Map<Expr, Expr>();
  let declarations = "";
  for (const [name, e] of triggers) {
    const isRepeated = dependsOnSourcesOf.includes(e) || stash?.triggers.includes(e);
    if (!isRepeated || (e.kind !== "conditional" && e.kind !== "for")) continue;
    const identifier = context.names.identifiers.take(`${name}_trigger`);
    declarations += `const ${identifier} = ${print(e, context)};\n`;
    constants.set(e, make({ kind: "bound", name: identifier }, e.type));
  }
  const named = (e: Expr): Expr => constants.get(e) ?? e;
  return [
    declarations,
    {
      ...options,
      triggers: triggers.map(([name, e]) => [name, named(e)]),
      dependsOnSourcesOf: dependsOnSourcesOf.map(named),
      stash: stash && { ...stash, triggers: stash.triggers.map(named) },
    },
  ];
}

/** `settings` names the constant that holds all the arguments, if the trigger needs one. */
export function lifecycle(
  options: ResourceOptions,
  settings: string | null,
  context: Context,
): (string | false | null)[] {
  const { deleteBeforeReplace, ignoreChanges, replaceWith, protect } = options;
  const triggers = options.triggers.map(([name, value]) => member(camelCase(name), print(value, context)));
  const trigger = [settings && member("settings", settings), ...triggers];
  return [
    options.import !== null && `import: ${quoted(options.import)}`,
    deleteBeforeReplace && "deleteBeforeReplace: true",
    ignoreChanges.length > 0 && `ignoreChanges: [${ignoreChanges.map(quoted).join(", ")}]`,
    trigger.some(Boolean) && `replacementTrigger: ${objectLiteral(trigger)}`,
    replaceWith.length > 0 && `replaceWith: ${resourceList(replaceWith, context)}`,
    protect && member("protect", print(protect, context)),
  ];
}

export function aliases(
  common: LogicalName[],
  context: Context,
  byKey: ResourceOptions["instanceAliases"] = [],
): string | null {
  const listOf = (names: LogicalName[]): string =>
    `[${names.map((name) => `{ name: ${logicalName(name, context)} }`).join(", ")}]`;
  let list = listOf(common);
  for (const [key, own] of byKey)
    list = `${context.bound.get("each.key")} === ${quoted(key)} ? ${listOf([...common, ...own])} : ${list}`;
  return list === "[]" ? null : `aliases: ${list}`;
}
