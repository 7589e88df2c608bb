import { childrenOf, type Expr, sameExpr, someExpr } from "../expression.ts";
import type { Call, Resource } from "../program.ts";
import { holdsLate } from "../types.ts";
import { lift } from "../values.ts";
import { ignorePath, KEY_ESCAPE, type LogicalName, labelOf } from "./names.ts";
import type { Project } from "./project.ts";
import { conditionOf, type Declarations, resourceOf } from "./references.ts";

/** What resources and calls intend, in the terms of Pulumi's resource options. A printer only spells these. */

export interface Identity {
  name: LogicalName;
  /** Its earlier names. A component's children bear its name, and so inherit its aliases. */
  aliases: LogicalName[];
}

export interface ResourceOptions extends Identity {
  /** Further aliases of single instances, by key. */
  instanceAliases: [key: string, aliases: LogicalName[]][];
  /** Values whose resources it must depend on: Pulumi records no dependency for a trigger. */
  dependsOnSourcesOf: Expr[];
  /** An argument that must be made to depend on such values instead. */
  anchor: { argument: string; values: Expr[] } | null;
  /** An argument whose first value a stash holds, until one of the triggers changes. */
  stash: { argument: string; name: LogicalName; triggers: Expr[] } | null;
  deleteBeforeReplace: boolean;
  import: string | null;
  ignoreChanges: string[];
  /** The replacement trigger holds all its arguments, as `settings`, before these values. */
  triggersOnArguments: boolean;
  triggers: [string, Expr][];
  replaceWith: Expr[];
  protect: Expr | null;
}

/**
 * The resources of the same module whose computed attributes an expression reads. OpenTofu fires a trigger while such
 * a value is unknown, even if it comes back the same, as a rebuilt volume's path does. Pulumi compares only the results.
 */
function sourcesIn(e: Expr, module: Declarations, everyInstance: boolean): Expr[] {
  const source = e.kind === "get" ? resourceOf(e.target, module) : undefined;
  if (e.kind !== "get" || source?.mode !== "managed") {
    // What a condition or loop picks is left to the trigger's value: naming too much would replace too much.
    const picks = e.kind === "for" || e.kind === "conditional";
    return picks && !everyInstance ? [] : childrenOf(e).flatMap((child) => sourcesIn(child, module, everyInstance));
  }
  if (source.args.some(([name]) => name === e.field)) return [];
  const { target } = e;
  const inLoop = someExpr(target, (part) => part.kind === "bound");
  return [target.kind === "index" && (inLoop || conditionOf(source) !== null) ? target.target : target];
}

/** The resources whose replacement replaces this one. An immutable resource is taken to use all instances of each. */
function replacedWith(resource: Resource, module: Declarations): Expr[] {
  const sources = [
    ...(resource.immutable ? resource.args : []).flatMap(([, value]) => sourcesIn(value, module, true)),
    ...resource.replaceWhen.flatMap(([, value]) => sourcesIn(value, module, false)),
  ];
  return sources.filter((e, at) => sources.findIndex((other) => sameExpr(other, e)) === at);
}

function identityOf(resource: Resource, module: Declarations, { escapedKeys }: Project) {
  const named = (name: string, key: LogicalName): LogicalName => [
    ...(module.isRoot ? [] : [{ of: "component" } as const]),
    labelOf({ ...resource, name }),
    ...key,
  ];
  const repeats = resource.forEach !== null && conditionOf(resource) === null;
  const key: LogicalName = repeats ? [{ of: "key", escaped: escapedKeys.has(resource) }] : [];
  const underKey = (former: string) => named(resource.name, former === "" ? [] : [former.replaceAll(...KEY_ESCAPE)]);
  return {
    name: named(resource.name, key),
    aliases: resource.formerly.map((name) => named(name, key)),
    instanceAliases: Array.from(repeats ? resource.formerKeys : [], ([own, former]): [string, LogicalName[]] => [
      own,
      former.map(underKey),
    ]),
  };
}

export function resourceOptions(resource: Resource, module: Declarations, project: Project): ResourceOptions {
  const { anchor, hashed, immutable, replaceWhen } = resource;
  const watched = replaceWhen.map(([, value]) => value);
  const late = watched.filter((e) => holdsLate(e.type));
  const isListed = (e: Expr): boolean =>
    e.kind === "get" && resource.dependsOn.some((each) => sameExpr(each, e.target));
  const ignored = resource.ignore.filter((path) => path !== hashed?.argument);
  return {
    ...identityOf(resource, module, project),
    dependsOnSourcesOf: anchor ? [] : late.filter((e) => !isListed(e)),
    anchor: anchor && late.length > 0 ? { argument: anchor, values: late } : null,
    stash: hashed
      ? {
          argument: hashed.argument,
          name: [{ of: "component" }, hashed.argument],
          triggers: [...watched, hashed.until],
        }
      : null,
    // Pulumi would make the replacement first, and it would clash with the old one's name, id or address.
    deleteBeforeReplace: true,
    import: resource.adopts?.id ?? null,
    ignoreChanges: immutable || ignored.includes("*") ? ["*"] : ignored.map((path) => ignorePath(resource, path)),
    triggersOnArguments: immutable,
    triggers: replaceWhen,
    replaceWith: replacedWith(resource, module),
    protect: resource.irreplaceable ? lift(true) : resource.protect,
  };
}

export function callIdentity(call: Call): Identity {
  const named = (name: string): LogicalName => (call.forEach ? [name, { of: "key", escaped: false }] : [name]);
  return { name: named(call.name), aliases: call.formerly.map(named) };
}
