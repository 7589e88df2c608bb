// Finds the tests that come out the same wherever they run, and drops them with the branches that they never take.
import type { Witness } from "../plan/frame.ts";
import { type Expr, mapChildren } from "../program/expression.ts";
import { and, not, or, when } from "../program/logic.ts";
import type { Variable } from "../program/program.ts";
import { constant, isEmptyLiteral, isNullLiteral, lift, list, map } from "../program/values.ts";

/** What a test came to wherever it ran. */
type Verdict = boolean | "either" | "unknown";

/** The tests of one module. Verdicts go by the expression that holds a test, since one test may stand in many places. */
export class Branches {
  private readonly verdicts = new Map<Expr, Verdict[]>();
  private readonly defaults: Map<string, Expr>;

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

  readonly fold = (e: Expr): Expr => {
    if (e.kind === "variable") return this.defaults.get(e.name) ?? e;
    if (e.kind === "not") return not(this.fold(e.operand));
    const [first, second] = this.verdicts.get(e) ?? [];
    if (first === "unknown") return e;
    const decided = (test: Expr, verdict: Verdict | undefined): Expr =>
      typeof verdict === "boolean" ? lift(verdict) : this.fold(test);
    if (e.kind === "conditional") return when(decided(e.test, first), this.fold(e.yes), this.fold(e.no));
    if (e.kind === "binary" && (e.operator === "&&" || e.operator === "||"))
      return (e.operator === "&&" ? and : or)(decided(e.left, first), decided(e.right, second));
    if (e.kind === "binary" && typeof first === "boolean") return lift(first);
    return e.kind === "for" ? this.loop(first === true ? { ...e, where: null } : e) : mapChildren(e, this.fold);
  };

  private loop(e: Expr & { kind: "for" }): Expr {
    const source = this.fold(e.source);
    if (isEmptyLiteral(source) || isNullLiteral(source)) return e.key ? map([]) : list([]);
    const keepsItems = !e.where && e.value.kind === "bound" && e.value.name === e.valueName;
    const keepsKeys = source.type.kind === "list" ? !e.key : e.key?.kind === "bound" && e.key.name === e.keyName;
    return keepsItems && keepsKeys ? source : mapChildren(e, this.fold);
  }
}
