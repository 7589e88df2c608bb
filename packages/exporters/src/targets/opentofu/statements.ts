import type { Expr } from "../../program/expression.ts";
import { type Call, type Local, providersOf, type Resource, type Statement } from "../../program/program.ts";
import type { SchemaNode } from "../../program/schema.ts";
import { lift, list, objectOf } from "../../program/values.ts";
import { argumentGroups, block } from "./blocks.ts";
import { attributes, symbol } from "./expressions.ts";
import { hasTrigger, triggerName } from "./lifecycle.ts";
import { comment, quoted } from "./strings.ts";

const INDENT = "  ";

/** `name = value` lines for the entries that are there. */
export function settings(entries: Record<string, Expr | null | false>, indent = INDENT): string[] {
  return attributes(
    Object.entries(entries).filter((entry): entry is [string, Expr] => Boolean(entry[1])),
    indent,
  );
}

function ignorePath(path: string, schema: SchemaNode): string {
  let node: SchemaNode | undefined = schema;
  let text = "";
  for (const step of path.split(".")) {
    if (/^\d+$/.test(step)) {
      text += `[${step}]`;
      continue;
    }
    text += text === "" ? step : `${node?.single ? "[0]" : ""}.${step}`;
    node = node?.fields.get(step);
    if (!node) throw new Error(`Cannot ignore ${path}: the provider's schema has no such argument`);
  }
  return text;
}

/** A long list of names, with as many on a line as fit. */
function filled(names: string[]): Expr {
  const lines = `${names.join(", ")},`.match(/\S.{0,100},(?= |$)/g) ?? [];
  return symbol(`[\n${lines.map((line) => `${INDENT.repeat(3)}${line}\n`).join("")}${INDENT.repeat(2)}]`);
}

function lifecycle(resource: Resource): string[] {
  const ignoresAll = resource.immutable || resource.ignore.includes("*");
  const ignored = ignoresAll ? [] : resource.ignore.map((path) => ignorePath(path, resource.schema));
  const trigger = `terraform_data.${triggerName(resource)}${resource.forEach ? "[each.key]" : ""}`;
  const lines = settings(
    {
      ignore_changes: ignoresAll
        ? symbol("all")
        : ignored.length > 0 && (resource.adopts ? filled(ignored) : list(ignored.map(symbol))),
      replace_triggered_by: hasTrigger(resource) && list([symbol(trigger)]),
      // A provider's resource is protected by a guard instead, since this takes no variable.
      prevent_destroy: resource.irreplaceable ? lift(true) : resource.provider === null && resource.protect,
    },
    INDENT + INDENT,
  );
  const checks = resource.requires.map(({ condition, message, isPostcondition }) =>
    block(
      isPostcondition ? "postcondition" : "precondition",
      [settings({ condition, error_message: message }, INDENT.repeat(3))],
      INDENT + INDENT,
    ),
  );
  return lines.length + checks.length === 0 ? [] : block("lifecycle", [lines, ...checks], INDENT);
}

function keepPrivate({ hasPrivateFile }: Resource): string[] {
  if (!hasPrivateFile) return [];
  const lines = settings(
    {
      command: lift('chmod go-rwx "$(dirname "$FILE")" "$FILE"'),
      environment: objectOf([["FILE", symbol("self.path")]]),
      on_failure: symbol("continue"),
    },
    INDENT + INDENT,
  );
  const why = "The file holds secrets. Windows has no chmod, but its temporary folder is private already.";
  return [...comment(why, INDENT), ...block('provisioner "local-exec"', [lines], INDENT)];
}

/** OpenTofu refuses two moves to one address, so earlier names form a chain. */
export function moves(addresses: string[]): string[][] {
  return addresses
    .slice(1)
    .map((to, at) => block("moved", [settings({ from: symbol(addresses[at] as string), to: symbol(to) })]));
}

function dependsOn(references: Expr[]): string[] {
  return references.length === 0 ? [] : settings({ depends_on: list(references) });
}

function resourceBlocks(resource: Resource): string[][] {
  const { type, name } = resource;
  const groups = [
    settings({
      provider: resource.alias ? symbol(`${resource.provider?.name}.${resource.alias}`) : null,
      for_each: resource.forEach,
    }),
    ...argumentGroups(resource.args, resource.schema, INDENT),
    keepPrivate(resource),
    dependsOn(resource.dependsOn),
    lifecycle(resource),
  ];
  const header = `${resource.mode === "data" ? "data" : "resource"} "${type}" "${name}"`;
  return [
    [...comment(resource.comment), ...block(header, groups)],
    // A look-up has no state to move.
    ...moves(resource.mode === "data" ? [] : [...resource.formerly, name].map((each) => `${type}.${each}`)),
    ...[...(resource.mode === "data" ? [] : resource.formerKeys)].flatMap(([key, former]) =>
      moves([...former, key].map((each) => `${type}.${name}[${quoted([each])}]`)),
    ),
  ];
}

function callBlocks(call: Call): string[][] {
  // Naming one provider stops a module from inheriting the others.
  const names = Object.keys(call.providers).length > 0 ? providersOf([call.module]).map((each) => each.name) : [];
  const providers = names.map((name): [string, Expr] => [
    name,
    symbol([name, call.providers[name]].filter(Boolean).join(".")),
  ]);
  const head = settings({
    source: symbol(quoted([`./modules/${call.module.name}`])),
    providers: providers.length > 0 && objectOf(providers),
    for_each: call.forEach,
  });
  const groups = [head, attributes(call.args, INDENT, { spaced: true }), dependsOn(call.dependsOn)];
  return [
    [...comment(call.comment), ...block(`module "${call.name}"`, groups)],
    ...moves(call.formerly.concat(call.name).map((name) => `module.${name}`)),
  ];
}

function localsBlock(locals: Local[]): string[] {
  const groups = locals.map((local) => [
    ...comment(local.comment, INDENT),
    ...attributes([[local.name, local.value]], INDENT),
  ]);
  return block("locals", groups);
}

/** The top-level blocks of one file. Neighbouring locals share a block. */
export function statementBlocks(statements: Statement[]): string[][] {
  let locals: Local[] = [];
  return statements.flatMap((statement, at) => {
    if (statement.statement === "resource") return resourceBlocks(statement);
    if (statement.statement === "call") return callBlocks(statement);
    locals.push(statement);
    if (statements[at + 1]?.statement === "local") return [];
    const lines = localsBlock(locals);
    locals = [];
    return [lines];
  });
}
