import { type Expr, fn, get, loop, t } from "../../program/index.ts";

/** An existing thing, as `lookup` gives it. */
export const EXISTING = t.object({ name: t.optional(t.string), id: t.optional(t.string) }, "Existing");

/** One attribute of every instance of some resources and look-ups, by instance key. */
export function attributes(noun: string, attribute: string, ...repeated: Expr[]): Expr {
  const one = (instances: Expr): Expr =>
    loop(instances, { as: ["key", noun], key: (_, key) => key, value: (each) => get(each, attribute) });
  return fn.merge(...repeated.map(one));
}
