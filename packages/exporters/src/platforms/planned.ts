import { isPlanObject, type PlanObject, type PlanValue } from "../plan/plan.ts";

/** The items of a repeated block in a plan; none where it is absent. */
export function blocksOf(value: PlanValue | undefined): PlanObject[] {
  return Array.isArray(value) ? value.filter(isPlanObject) : [];
}
