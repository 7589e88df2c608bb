import type { Place } from "../place.ts";
import type { Value } from "../values/value.ts";

/** What expressions can reach beyond their names. */
export interface World {
  /** Calls a function. */
  call(name: string, args: Value[], place: Place): Value;
  /** Counts work against the limit. */
  spend(steps: number, place?: Place): void;
}

/** The names that an expression sees. */
export interface Scope {
  world: World;
  lookup(name: string): Value | undefined;
}

/** A scope with one more name. */
export function bind(scope: Scope, name: string | undefined, value: Value): Scope {
  return { world: scope.world, lookup: (wanted) => (wanted === name ? value : scope.lookup(wanted)) };
}
