import type { Program, ProviderConfiguration, Statement } from "../../program/program.ts";
import { nounOf, plural } from "../../program/pulumi/names.ts";
import { conditionOf, type Declarations } from "../../program/pulumi/references.ts";
import type { Context, Names } from "./context.ts";
import { Identifiers, type Spelling } from "./syntax.ts";

/** Names for a module in which nothing is spelt yet. */
export function emptyNames(module: Declarations, taken: string[], spelling?: Spelling): Names {
  const identifiers = new Identifiers(taken, spelling);
  return {
    ...module,
    identifiers,
    spelt: new Map(),
    variables: new Map(),
    destinations: new Map(),
    indexed: new Set(),
  };
}

/** A context at the top of a file or a constructor. */
export function topContext(names: Names, used = new Set<string>()): Context {
  return { names, used, bound: new Map(), narrowed: new Map() };
}

/** Gives each statement an identifier that says what it is: `bootVolume`, `ports`. */
export function nameStatements({ statements, spelt, identifiers }: Names): void {
  for (const [key, statement] of statements) spelt.set(key, identifiers.take(...wantedNames(statement)));
}

/** Gives a stack's inputs, providers and statements their identifiers, and returns those of the providers. */
export function nameStack(names: Names, { root, configurations }: Program): Map<ProviderConfiguration, string> {
  const { identifiers, variables } = names;
  for (const variable of root.variables)
    variables.set(variable.name, { variable, source: identifiers.take(variable.name, `${variable.name}_input`) });
  const providers = new Map(
    configurations.map((each) => [each, identifiers.take(`${each.alias ?? each.provider.name}_provider`)]),
  );
  nameStatements(names);
  return providers;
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
  const noun = nounOf(statement);
  const [label, kind] = [name, noun].map((text) => `_${text}_`) as [string, string];
  const words = name === "this" || kind.includes(label) ? noun : label.includes(kind) ? name : `${name}_${noun}`;
  const wanted = statement.forEach && conditionOf(statement) === null ? plural(words) : words;
  return [wanted, `${statement.mode === "data" ? "found" : "new"}_${wanted}`];
}

/** Prints statements from last to first, since a local is spelt for the place where it is used. */
export function printBackwards<Result>(statements: Statement[], print: (statement: Statement) => Result): Result[] {
  return statements.toReversed().map(print).reverse();
}
