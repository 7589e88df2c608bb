import type { Module, Program, Resource } from "../../program/program.ts";
import { lift } from "../../program/values.ts";
import { block } from "./blocks.ts";
import { symbol } from "./expressions.ts";
import { moves, settings } from "./statements.ts";
import { comment, quoted } from "./strings.ts";

const WHY = `Takes over what ran before this code did. In your old state a resource is moved, and in a new one imported.
These blocks do nothing once they are applied.`;

/** An address that a user wrote, with each key spelt as an HCL string. */
function spelt(address: string): string {
  return address.replace(/"((?:[^"\\]|\\.)*)"/g, (_, key: string) => quoted([key.replace(/\\(.)/g, "$1")]));
}

function takeOver({ type, name, formerly, adopts }: Resource): string[][] {
  if (!adopts) return [];
  // A rename continues the chain of moves from the first name.
  const first = `${type}.${formerly[0] ?? name}`;
  return [
    ...(adopts.from === null || adopts.from === first ? [] : moves([spelt(adopts.from), first])),
    block("import", [settings({ to: symbol(`${type}.${name}`), id: lift(adopts.id) })]),
  ];
}

function forget(address: string): string[] {
  const keep = block("lifecycle", [settings({ destroy: lift(false) }, "    ")], "  ");
  return block("removed", [settings({ from: symbol(address) }), keep]);
}

/** The addresses of a module's resources, without keys. */
function declaredIn({ body }: Module): string[] {
  return body.flatMap((statement) => {
    if (statement.statement === "resource") return `${statement.type}.${statement.name}`;
    if (statement.statement !== "call") return [];
    return declaredIn(statement.module).map((own) => `module.${statement.name}.${own}`);
  });
}

/** The `moved`, `import` and `removed` blocks by which an export inherits from a user's own configuration. */
export function takeoverBlocks(program: Program): string[][] {
  const declared = new Set(declaredIn(program.root));
  const blocks = [
    ...program.root.body.flatMap((statement) => (statement.statement === "resource" ? takeOver(statement) : [])),
    ...program.release.filter((address) => !declared.has(address)).map(forget),
  ];
  return blocks.length > 0 ? [comment(WHY), ...blocks] : [];
}

/** The first release of OpenTofu that runs a program. Before 1.10, a `removed` block takes no `lifecycle`. */
export function requiredRelease({ release }: Program): string {
  return release.length > 0 ? "1.10" : "1.8";
}
