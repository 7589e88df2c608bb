// Finds the tests that come out the same wherever they run, and drops them with the branches that they never take.
import type { Witness } from "../plan/frame.ts";
import { withoutUnset } from "../program/arguments.ts";
import { type Expr, isBound, mapChildren } from "../program/expression.ts";
import { fn } from "../program/functions.ts";
import { and, not, or, when } from "../program/logic.ts";
import { mapExpressions, type Resource, type Statement, type Variable } from "../program/program.ts";
import { referenceKey, statementKey } from "../program/scope.ts";
import { constant, isEmptyLiteral, isNullLiteral, lift, list, map, objectOf } from "../program/values.ts";

/** What a test came to wherever it ran. */
type Verdict = boolean | "either" | "unknown";

/** The tests of one module. Verdicts go by the expression that holds a test, since one test may stand in many places. */
export class Branches {
  private readonly verdicts = new Map<Expr, Verdict[]>();
  private readonly defaults: Map<string, Expr>;
  /** The keys of the locals that have come to nothing, and of the resources without instances. */
  private readonly empty = new Set<string | null>();

  /** `unset` are the variables that no call sets, as in a copy of a module for some of its calls. */
  constructor(unset: Variable[]) {
    this.defaults = new Map(unset.map((each) => [each.name, constant(each.default ?? null, each.type)]));
  }

  readonly witness: Witness = (e, verdict, side = 0) => {
    const own = this.verdicts.get(e) ?? [];
    const before = own[side] ?? verdict;
    if (typeof verdict !== "boolean" || before === "unknown") own[side] = "unknown";
    else own[side] = before === verdict ? verdict : "either";
    this.verdicts.set(e, own);
  };

  /** Give it the module's statements in their order. */
  foldStatement(whole: Statement): Statement {
    const statement = whole.statement === "resource" ? this.resource(whole) : mapExpressions(whole, this.fold);
    const items = statement.statement === "local" ? statement.value : statement.forEach;
    if (items && this.isEmpty(items)) this.empty.add(statementKey(statement));
    return statement;
  }

  readonly fold = (e: Expr): Expr => {
    const [first, second] = this.verdicts.get(e) ?? [];
    if (first === "unknown") return e;
    const decided = (test: Expr, verdict: Verdict | undefined): Expr =>
      typeof verdict === "boolean" ? lift(verdict) : this.fold(test);
    switch (e.kind) {
      case "variable":
        return this.defaults.get(e.name) ?? e;
      case "not":
        return not(this.fold(e.operand));
      case "conditional":
        return when(decided(e.test, first), this.fold(e.yes), this.fold(e.no));
      case "for":
        return this.loop(e, first);
      case "function":
        if (e.name !== "concat" && e.name !== "merge") break;
        return fn[e.name](...e.args.map(this.fold).filter((part) => !this.isEmpty(part)));
      case "binary":
        if (e.operator === "&&" || e.operator === "||")
          return (e.operator === "&&" ? and : or)(decided(e.left, first), decided(e.right, second));
        if (typeof first === "boolean") return lift(first);
    }
    return mapChildren(e, this.fold);
  };

  private isEmpty(e: Expr): boolean {
    return isEmptyLiteral(e) || isNullLiteral(e) || this.empty.has(referenceKey(e));
  }

  private loop(whole: Expr & { kind: "for" }, filter: Verdict | undefined): Expr {
    const e = filter === true ? { ...whole, where: null } : whole;
    const source = this.fold(e.source);
    if (filter === false || this.isEmpty(source)) return e.key ? map([]) : list([]);
    const keepsItems = !e.where && isBound(e.value, e.valueName);
    const keepsKeys = source.type.kind === "list" ? !e.key : isBound(e.key, e.keyName);
    return keepsItems && keepsKeys ? source : mapChildren(e, this.fold);
  }

  private resource(whole: Resource): Resource {
    const resource = mapExpressions(whole, this.fold);
    const { args, protect, immutable, schema } = resource;
    // An empty list stays: Pulumi has recorded it, and a provider may tell it from none.
    const set = withoutUnset(objectOf(args), schema, true);
    return {
      ...resource,
      // An immutable resource's arguments are its trigger.
      args: !immutable && set.kind === "record" ? set.entries : args,
      // Checks are not run, so nothing is known of their tests.
      requires: whole.requires,
      ...((!protect || (protect.kind === "literal" && !protect.value)) && { protect: null, protectAs: undefined }),
    };
  }
}
