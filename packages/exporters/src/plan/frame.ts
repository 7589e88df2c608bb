import type { Expr } from "../program/expression.ts";
import type { PlanValue } from "./plan.ts";

/** What the names in one module instance stand for, each at the place that its `Layout` gave it. */
export type Frame = (PlanValue | undefined)[];

/** The places of the instance of the enclosing `forEach`. */
export const EACH = { key: 0, value: 1 };

/**
 * Is told what a comparison, the test of a conditional or the filter of a loop came to, and each side of `&&` and `||`.
 * A loop's unknown source counts as its filter.
 */
export type Witness = (e: Expr, verdict: PlanValue, side?: number) => void;

/** Gives the names of one module their places in its frames. */
export class Layout {
  private readonly places = new Map<string, number>();
  private size = 2;
  readonly witness: Witness | undefined;

  constructor(witness?: Witness) {
    this.witness = witness;
  }

  /** Of a variable or statement by its key, or of a name that a loop binds. */
  placeOf(name: string): number {
    const place = this.places.get(name) ?? this.size++;
    this.places.set(name, place);
    return place;
  }

  /** Runs `inside` while some names have new places, which hide those of an outer loop. */
  binding<Result>(names: string[], inside: () => Result): Result {
    const outer = names.map((name) => this.placeOf(name));
    for (const name of names) this.places.set(name, this.size++);
    const result = inside();
    names.forEach((name, at) => {
      this.places.set(name, outer[at] as number);
    });
    return result;
  }

  frame(): Frame {
    return new Array(this.size).fill(undefined);
  }
}
