import type { Field, Type } from "../program/types.ts";
import { remembered } from "../remembered.ts";
import { isPlanObject, type PlanObject, type PlanValue } from "./plan.ts";

/** A value as a typed variable takes it: with the declared fields, and defaults for those left out. */
function converted(value: PlanValue, type: Type): PlanValue {
  if (type.kind === "list" && Array.isArray(value)) return value.map((item) => converted(item, type.of));
  if (!isPlanObject(value)) return value;
  if (type.kind === "map") {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, converted(item, type.of)]));
  }
  if (type.kind !== "object") return value;
  const result: PlanObject = {};
  for (const name in type.fields) {
    const field = type.fields[name] as Field;
    result[name] = converted(value[name] ?? field.default ?? null, field.type);
  }
  return result;
}

/** `converted` for one variable, which many calls give the same value. */
export function converter(type: Type): (value: PlanValue) => PlanValue {
  const isShaped = type.kind === "object" || "of" in type;
  return isShaped ? remembered((value) => converted(value, type)) : (value) => value;
}
