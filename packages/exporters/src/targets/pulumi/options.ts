import { childrenOf, type Expr, sameExpr, someExpr } from "../../program/expression.ts";
import type { Resource } from "../../program/program.ts";
import { holdsLate } from "../../program/types.ts";
import { type Context, conditionOf, keyOf, resourceOf, using } from "./context.ts";
import { print } from "./expressions.ts";
import { camelCase, ignorePath } from "./naming.ts";
import { comment, member, objectLiteral, type Piece, quoted, template } from "./syntax.ts";

/** Resource options: what a program intends, in Pulumi's terms. Each function gives members of the options object. */

/** A logical name: the component's, the statement's and the instance's, joined by dots. */
export function logicalName(parts: Piece[]): string {
  const pieces = parts.flatMap((part, at) => (at === 0 ? [part] : [".", part]));
  return pieces.every((piece) => typeof piece === "string") ? quoted(pieces.join("")) : template(pieces);
}

/** Resources and calls, single or repeated, as one array. */
function resourceList(references: Expr[], context: Context): string {
  const parts = references.map((e) => {
    const condition = e.kind === "resource" ? conditionOf(resourceOf(e, context)) : null;
    if (condition === null) return e.type.kind === "map" ? `...Object.values(${print(e, context)})` : print(e, context);
    const identifier = using(context, context.names.statements.get(keyOf(e))?.identifier ?? "");
    return condition === true ? identifier : `...(${identifier} ? [${identifier}] : [])`;
  });
  const [only = ""] = parts;
  return parts.length === 1 && only.startsWith("...") ? only.slice(3) : `[${parts.join(", ")}]`;
}

/** What it waits for: what it names, and whatever its triggers come from. */
export function dependsOn(references: Expr[], context: Context, triggers: Expr[] = []): string | null {
  const isListed = (e: Expr): boolean => e.kind === "get" && references.some((each) => sameExpr(each, e.target));
  const late = triggers.filter((e) => holdsLate(e.type) && !isListed(e)).map((e) => print(e, context));
  const list = references.length === 0 ? [] : [resourceList(references, context)];
  if (late.length === 0) return list.length === 0 ? null : `dependsOn: ${list[0]}`;
  return `dependsOn: ${using(context, "sourcesOf")}(${[`[${late.join(", ")}]`, ...list].join(", ")})`;
}

/** An argument as it is printed, tied to the late triggers if it is the resource's anchor. */
export function anchored(resource: Resource, name: string, source: string, context: Context): string {
  const late = resource.anchor === name ? resource.replaceWhen.filter(([, e]) => holdsLate(e.type)) : [];
  if (late.length === 0) return source;
  return `${using(context, "tiedTo")}([${late.map(([, e]) => print(e, context)).join(", ")}], ${source})`;
}

/**
 * The resources of the same module whose computed attributes an expression reads. OpenTofu fires a trigger while such
 * a value is unknown, even if it comes back the same, as a rebuilt volume's path does. Pulumi compares only the results.
 */
function sourcesIn(e: Expr, context: Context, everyInstance: boolean): Expr[] {
  const source = e.kind === "get" ? resourceOf(e.target, context) : undefined;
  if (e.kind !== "get" || source?.mode !== "managed") {
    // What a condition or loop picks is left to the trigger's value: naming too much would replace too much.
    const picks = e.kind === "for" || e.kind === "conditional";
    return picks && !everyInstance ? [] : childrenOf(e).flatMap((child) => sourcesIn(child, context, everyInstance));
  }
  if (source.args.some(([name]) => name === e.field)) return [];
  const { target } = e;
  const inLoop = someExpr(target, (part) => part.kind === "bound");
  return [target.kind === "index" && (inLoop || conditionOf(source) !== null) ? target.target : target];
}

/** The resources whose replacement replaces this one. An immutable resource is taken to use all instances of each. */
function replacedWith(resource: Resource, context: Context): Expr[] {
  const sources = [
    ...(resource.immutable ? resource.args : []).flatMap(([, value]) => sourcesIn(value, context, true)),
    ...resource.replaceWhen.flatMap(([, value]) => sourcesIn(value, context, false)),
  ];
  return sources.filter((e, at) => sources.findIndex((other) => sameExpr(other, e)) === at);
}

/** The declaration of a stash that holds a hashed argument's first value, for a resource of a component. */
export function stash(resource: Resource, identifier: string, name: string, value: string, context: Context): string {
  const watched = [...resource.replaceWhen.map(([, e]) => e), ...(resource.hashed ? [resource.hashed.until] : [])];
  const options = `{ parent: this, replacementTrigger: [${watched.map((e) => print(e, context)).join(", ")}] }`;
  const why =
    "A stash holds the first value here: the provider stores a hash, which ignoreChanges would take for a change.";
  return `${comment(why)}const ${identifier} = new ${using(context, "pulumi")}.Stash(${name}, { input: { text: ${value} } }, ${options});\n`;
}

/** Names as a list of aliases. */
export function aliasList(names: string[]): string {
  return `[${names.map((name) => `{ name: ${name} }`).join(", ")}]`;
}

/** `settings` names the constant that holds all the arguments of an immutable resource. */
export function lifecycle(resource: Resource, settings: string | null, context: Context): (string | false | null)[] {
  const ignored = settings
    ? ["*"]
    : resource.ignore.filter((path) => path !== resource.hashed?.argument).map((path) => ignorePath(resource, path));
  const triggers = resource.replaceWhen.map(([name, value]) => member(camelCase(name), print(value, context)));
  const trigger = [settings && member("settings", settings), ...triggers];
  const sources = replacedWith(resource, context);
  return [
    // Pulumi would make the replacement first, and it would clash with the old one's name, id or address.
    "deleteBeforeReplace: true",
    ignored.length > 0 && `ignoreChanges: [${ignored.map(quoted).join(", ")}]`,
    trigger.some(Boolean) && `replacementTrigger: ${objectLiteral(trigger)}`,
    sources.length > 0 && `replaceWith: ${resourceList(sources, context)}`,
    resource.protect && member("protect", print(resource.protect, context)),
  ];
}

/** Its earlier names, and those of the instance whose key is in `key`. */
export function aliases(
  resource: Resource,
  key: string | undefined,
  named: (label: string, key: Piece | undefined) => string,
): string | null {
  const formerNames = resource.formerly.map((name) => named(name, key && { source: key }));
  let list = aliasList(formerNames);
  for (const [current, former] of key ? resource.formerKeys : []) {
    const own = aliasList([...formerNames, ...former.map((each) => named(resource.name, each))]);
    list = `${key} === ${quoted(current)} ? ${own} : ${list}`;
  }
  return list === "[]" ? null : `aliases: ${list}`;
}
