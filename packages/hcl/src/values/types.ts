import type { Expression } from "../syntax/tree.ts";
import { flag, items, mapping, number, set, text } from "./access.ts";
import { attempt, hide } from "./hidden.ts";
import { unify } from "./unify.ts";
import { Fault, Mapping, Secret, Sequence, Unknown, type Value } from "./value.ts";

/** A variable's type, as the function that converts a value to it. It fills in optional attributes. */
export type Type = (value: Value) => Value;

/** Null, unknown and secret values have every type. */
function typed(convert: Type): Type {
  const type: Type = (value) => {
    if (value instanceof Secret) return hide(type(value.value));
    return value === null || value instanceof Unknown ? value : convert(value);
  };
  return type;
}

export const ANY: Type = (value) => value;

export function collectionOf(kind: "list" | "set" | "map", item: Type, mayDiffer = true): Type {
  const convert = (parts: readonly Value[]): Value[] => (mayDiffer ? unify(parts.map(item)) : parts.map(item));
  return typed((value) => {
    if (kind === "map") {
      const entries = mapping(value).entries();
      const parts = convert(entries.map(([, part]) => part));
      return new Mapping(
        kind,
        entries.map(([key], at) => [key, parts[at] ?? null]),
      );
    }
    const converted = new Sequence("list", convert(items(value)));
    return kind === "list" ? converted : attempt([converted], (each) => set(items(each)));
  });
}

export const SIMPLE = { string: typed(text), number: typed(number), bool: typed(flag), any: ANY };

function objectOf(shape: Expression, evaluate: (expression: Expression) => Value): Type {
  if (shape.kind !== "object") throw new Fault("This is not a type");
  const fields = shape.items.map(([key, field]) => {
    const isOptional = field.kind === "call" && field.name === "optional";
    const [inner = field, fallback] = isOptional ? field.args : [];
    const type = readType(inner, evaluate);
    return { name: text(evaluate(key)), type, isOptional, fallback: fallback ? type(evaluate(fallback)) : null };
  });
  return typed((value) => {
    const entries = fields.map(({ name, type, isOptional, fallback }): [string, Value] => {
      const given = mapping(value).get(name);
      if (given === undefined && !isOptional) throw new Fault(`The attribute ${name} is missing`);
      return [name, given === undefined || given === null ? fallback : type(given)];
    });
    return new Mapping("object", entries);
  });
}

function mentionsAny(type: Expression): boolean {
  if (type.kind === "object") return type.items.some(([, field]) => mentionsAny(field));
  if (type.kind === "name") return !["string", "number", "bool"].includes(type.name);
  return type.kind !== "call" || type.args.slice(0, 1).some(mentionsAny);
}

/** Reads a type as it is written, in the quotes of Terraform 0.11 too. */
export function readType(type: Expression, evaluate: (expression: Expression) => Value): Type {
  const name = type.kind === "literal" ? String(type.value) : "name" in type ? type.name : "";
  const [inner] = type.kind === "call" ? type.args : [];
  if (Object.hasOwn(SIMPLE, name)) return SIMPLE[name as keyof typeof SIMPLE];
  if (name === "list" || name === "set" || name === "map") {
    return inner ? collectionOf(name, readType(inner, evaluate), mentionsAny(inner)) : collectionOf(name, ANY);
  }
  if (name === "object" && inner) return objectOf(inner, evaluate);
  if (name !== "tuple" || inner?.kind !== "tuple") throw new Fault("This is not a type");
  const types = inner.items.map((each) => readType(each, evaluate));
  return typed((value) => {
    if (items(value).length !== types.length) throw new Fault(`A list of ${types.length} items is needed`);
    return new Sequence(
      "tuple",
      types.map((each, at) => each(items(value)[at] ?? null)),
    );
  });
}
