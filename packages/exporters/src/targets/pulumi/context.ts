import { type Expr, fingerprint } from "../../program/expression.ts";
import type { Statement, Variable } from "../../program/program.ts";
import { type Declarations, keyOf } from "../../program/pulumi/references.ts";
import type { SchemaNode } from "../../program/schema.ts";
import type { Type } from "../../program/types.ts";
import type { Helper } from "./helpers.ts";
import type { Identifiers } from "./syntax.ts";

/** Where a value is going. That decides how its keys are spelt, and whether "none" is `null` or `undefined`. */
export interface Destination {
  node?: SchemaNode;
  type?: Type;
}

/** What the names of one module stand for in the code. */
export interface Names extends Declarations {
  identifiers: Identifiers;
  /** The identifier of each statement, by its `keyOf`. */
  spelt: Map<string, string>;
  variables: Map<string, { variable: Variable; source: string }>;
  /** Where each local and each column of a table was last used. They are printed after their uses. */
  destinations: Map<string, Destination>;
  /** The keys of the locals that are indexed by a computed key, and so must be declared as records. */
  indexed: Set<string>;
  /** Python tells `int` from `float`, and a program does not: set if any of its numbers is not whole. */
  hasFractions?: boolean;
}

/** All that printing an expression needs to know of its surroundings. */
export interface Context {
  names: Names;
  /** Collects the identifiers that the code uses, for its file's imports. */
  used: Set<string>;
  /** Identifiers of the parameters in scope: loops' names, and `each.key` and `each.value`. */
  bound: ReadonlyMap<string, string>;
  /** Fingerprints of the values that TypeScript knows are there, because of a test around this code. */
  narrowed: ReadonlyMap<string, Expr>;
}

/** Notes that the code uses a name from outside its file, and gives it back. */
export function using(context: Pick<Context, "used">, name: Helper | "pulumi" | (string & {})): string {
  context.used.add(name);
  return name;
}

/** The identifier of a statement, or of the one that a reference names. */
export function identifierOf(item: Statement | Expr, { names }: Pick<Context, "names">): string {
  const identifier = names.spelt.get(keyOf(item));
  if (!identifier) throw new Error(`${keyOf(item)} is not declared`);
  return identifier;
}

/** The context inside a function with these parameters. TypeScript forgets there what it knew of properties. */
export function inFunction(context: Context, parameters: [name: string, wanted: string[]][]): [Context, string[]] {
  const bound = new Map(context.bound);
  const identifiers = parameters.map(([name, wanted]) => {
    const identifier = context.names.identifiers.find(wanted, new Set(bound.values()));
    bound.set(name, identifier);
    return identifier;
  });
  const narrowed = new Map([...context.narrowed].filter(([, e]) => e.kind === "bound" || e.kind === "local"));
  return [{ ...context, bound, narrowed }, identifiers];
}

/** The context where a test has come out one way. */
export function assuming(context: Context, test: Expr, holds: boolean): Context {
  if (test.kind === "not") return assuming(context, test.operand, !holds);
  if (test.kind !== "binary") return context;
  if (test.operator === (holds ? "&&" : "||")) return assuming(assuming(context, test.left, holds), test.right, holds);
  const againstNull = test.right.kind === "literal" && test.right.value === null;
  if (!againstNull || test.operator !== (holds ? "!=" : "==")) return context;
  // TypeScript follows chains of properties, and nothing computed.
  const isChain = (e: Expr): boolean =>
    e.kind === "get" ? isChain(e.target) : ["bound", "each", "local", "variable"].includes(e.kind);
  return isChain(test.left)
    ? { ...context, narrowed: new Map(context.narrowed).set(fingerprint(test.left), test.left) }
    : context;
}
