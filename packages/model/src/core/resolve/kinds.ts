import type { MachineDesign } from "../design/design.ts";
import { isObject } from "../design/json.ts";
import type { KindTraits } from "../kind-traits.ts";

export type Kinds = readonly [KindTraits, ...KindTraits[]];

/** The kind that settings name; by default, the first. */
export function kindOf<Kind extends KindTraits>(kinds: readonly [Kind, ...Kind[]], { kind }: { kind?: string }): Kind {
  return kinds.find(({ name }) => name === kind) ?? kinds[0];
}

/** The very same value, if it has nothing at these steps. */
function without(value: unknown, steps: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => without(item, steps));
  const [key = "", ...rest] = steps;
  if (!isObject(value) || value[key] === undefined) return value;
  return { ...value, [key]: rest.length > 0 ? without(value[key], rest) : undefined };
}

/** Settings without the keys that their kind lacks, so that `defaults` may hold keys for any kind. */
export function fittedToKind(settings: MachineDesign, { lacks }: KindTraits): MachineDesign {
  return lacks.reduce<unknown>((left, key) => without(left, key.split(".")), settings) as MachineDesign;
}
