import { type Expr, walk } from "../../program/expression.ts";
import { expressionsOf, type Module, type Statement } from "../../program/program.ts";
import { type Context, conditionOf, keyOf, type Names } from "./context.ts";
import { nounOf, plural } from "./naming.ts";
import { Identifiers } from "./syntax.ts";

/** Names for a module in which nothing is declared yet. */
export function emptyNames(taken: string[]): Names {
  const identifiers = new Identifiers(taken);
  return { identifiers, statements: new Map(), variables: new Map(), destinations: new Map(), indexed: new Set() };
}

/** A context at the top of a file or a constructor. */
export function topContext(names: Names, used = new Set<string>()): Context {
  return { names, used, bound: new Map(), narrowed: new Map() };
}

/** Gives each statement an identifier that says what it is: `bootVolume`, `ports`. */
export function nameStatements(module: Module, names: Names): void {
  for (const statement of module.body) {
    names.statements.set(keyOf(statement), {
      statement,
      identifier: names.identifiers.take(...wantedNames(statement)),
    });
  }
}

/** What tells a local from an argument or resource of the same name. */
const SHAPES = new Map([
  ["map", "by_key"],
  ["list", "list"],
]);

function wantedNames(statement: Statement): string[] {
  const { name } = statement;
  if (statement.statement !== "resource") {
    const shape = statement.statement === "call" ? "resources" : SHAPES.get(statement.value.type.kind);
    return [name, `${name}_${shape ?? "value"}`];
  }
  const noun = nounOf(statement.type);
  const [label, kind] = [name, noun].map((text) => `_${text}_`) as [string, string];
  const words = name === "this" || kind.includes(label) ? noun : label.includes(kind) ? name : `${name}_${noun}`;
  const wanted = statement.forEach && conditionOf(statement) === null ? plural(words) : words;
  return [wanted, `${statement.mode === "data" ? "found" : "new"}_${wanted}`];
}

/** The keys of the statements that expressions refer to. */
export function referencesIn(expressions: Expr[]): Set<string> {
  const keys = new Set<string>();
  for (const e of expressions) walk(e, (part) => keys.add(keyOf(part)));
  keys.delete("");
  return keys;
}

/** Tells whether anything in a module refers to a statement. */
export function usageIn(module: Module): (statement: Statement) => boolean {
  const used = referencesIn([...module.body.flatMap(expressionsOf), ...module.outputs.map(({ value }) => value)]);
  return (statement) => used.has(keyOf(statement));
}

/** Prints statements from last to first, since a local is spelt for the place where it is used. */
export function printBackwards<Result>(statements: Statement[], print: (statement: Statement) => Result): Result[] {
  return statements.toReversed().map(print).reverse();
}
