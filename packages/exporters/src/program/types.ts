import type { Json } from "@topoform/model";
import { isRepeated, type SchemaNode } from "./schema.ts";

interface Flags {
  /** Comes from a resource, so only an apply knows it. On `data`: some part of it does. */
  late?: boolean;
  secret?: boolean;
  nullable?: boolean;
}

export interface Field {
  type: Type;
  /** Callers may leave it out. It is then `default`, or null. */
  optional?: boolean;
  default?: Json;
  description?: string;
}

export interface ObjectType extends Flags {
  kind: "object";
  fields: Record<string, Field>;
  /** Declared fields that no caller sets. Reading one gives its default, and they are never printed. */
  unused?: Record<string, Field>;
  /** A name for languages that declare their types: `Disk`. */
  name?: string;
  /** Set when the fields are the outputs of a call. */
  isCall?: true;
  /** Set when the fields are a provider's own, so that its naming rules apply to them. */
  schema?: SchemaNode;
}

export type Type =
  | (Flags & { kind: "string" | "number" | "bool" })
  /** The type of null, and of the elements of an empty collection. */
  | (Flags & { kind: "nothing" })
  /** A free-form document, such as cloud-init's. Its keys are data, never renamed. */
  | (Flags & { kind: "data" })
  /** A map's keys are data; an object's are names. */
  | (Flags & { kind: "list" | "map"; of: Type })
  | ObjectType
  /** A resource, or a nested object read from one. */
  | (Flags & { kind: "provider"; schema: SchemaNode });

function toField(field: Type | Field): Field {
  return "kind" in field ? { type: field } : field;
}

/** Type constructors. Lateness and secrecy are never declared: they follow from the values. */
export const t = {
  string: { kind: "string" } as Type,
  number: { kind: "number" } as Type,
  bool: { kind: "bool" } as Type,
  data: { kind: "data" } as Type,
  nothing: { kind: "nothing" } as Type,
  list: (of: Type): Type => ({ kind: "list", of }),
  map: (of: Type): Type => ({ kind: "map", of }),
  object: (fields: Record<string, Type | Field>, name?: string): ObjectType => ({
    kind: "object",
    fields: Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, toField(field)])),
    ...(name === undefined ? {} : { name }),
  }),
  optional: (type: Type, fallback?: Json): Field => ({
    type,
    optional: true,
    ...(fallback === undefined ? {} : { default: fallback }),
  }),
};

function holds(type: Type, flag: "late" | "secret"): boolean {
  if (flag === "late" ? type.late : type.secret) return true;
  if (type.kind === "list" || type.kind === "map") return holds(type.of, flag);
  if (type.kind === "object")
    for (const name in type.fields) if (holds((type.fields[name] as Field).type, flag)) return true;
  return false;
}

/** True if any part of such a value comes from a resource. */
export function holdsLate(type: Type): boolean {
  return holds(type, "late");
}

/** True if any part of such a value is secret. */
export function holdsSecret(type: Type): boolean {
  return holds(type, "secret");
}

/** Sets the flags that are true in `flags`, and keeps the others. */
export function flagged(type: Type, { late, secret, nullable }: Flags): Type {
  if ((!late || type.late) && (!secret || type.secret) && (!nullable || type.nullable)) return type;
  return { ...type, ...(late && { late }), ...(secret && { secret }), ...(nullable && { nullable }) };
}

/** The type of a value computed from all of `sources`. */
export function derived(type: Type, sources: Type[]): Type {
  return flagged(type, { late: sources.some(holdsLate), secret: sources.some(holdsSecret) });
}

/** The narrowest type that holds both. */
export function union(a: Type, b: Type): Type {
  if (a === b) return a;
  if (a.kind === "nothing") return flagged(b, a);
  if (b.kind === "nothing") return flagged(a, b);
  if (a.kind !== b.kind) return flagged(derived(t.data, [a, b]), { nullable: a.nullable || b.nullable });
  if ("of" in a && "of" in b) return flagged({ ...a, of: union(a.of, b.of) }, b);
  if (a.kind !== "object" || b.kind !== "object") return flagged(a, b);
  const fields: Record<string, Field> = {};
  for (const name of new Set([...Object.keys(a.fields), ...Object.keys(b.fields)])) {
    const [left, right] = [a.fields[name], b.fields[name]];
    const either = left ?? right;
    if (left && right) {
      fields[name] = { ...left, ...right, type: union(left.type, right.type) };
    } else if (either) {
      fields[name] = { ...either, optional: true, type: flagged(either.type, { nullable: true }) };
    }
  }
  return flagged({ ...b, ...a, fields }, b);
}

export function unionOf(types: Type[]): Type {
  return types.reduce(union, t.nothing);
}

/**
 * Narrows a declared type to the values that it is given: it takes their lateness and secrecy, is nullable only if
 * one is null, loses the fields that none sets, and requires those that all set.
 * Expressions over it then fold to what the design uses.
 */
export function fitted(declared: Type, given: Type, where: string): Type {
  if (declared.kind === "data") return flagged(derived(declared, [given]), given);
  const known = given.kind === "nothing" || given.kind === declared.kind;
  if (!known && !(declared.kind === "map" && given.kind === "data")) {
    throw new Error(`${where} is declared as ${declared.kind} but given ${given.kind}`);
  }
  if ("of" in declared) {
    const of = fitted(declared.of, "of" in given ? given.of : given.kind === "data" ? declared.of : t.nothing, where);
    return flagged({ ...declared, of }, given);
  }
  if (declared.kind !== "object") return flagged(declared, given);
  const fields: Record<string, Field> = {};
  const unused: Record<string, Field> = {};
  for (const [name, field] of Object.entries(declared.fields)) {
    const value = given.kind === "object" ? given.fields[name]?.type : undefined;
    if (field.optional && (!value || value.kind === "nothing")) {
      unused[name] = field;
    } else if (!value && given.kind === "object") {
      throw new Error(`${where}.${name} is required`);
    } else {
      const type = fitted(field.type, value ?? t.nothing, `${where}.${name}`);
      const isAlwaysGiven = given.kind === "object" && !given.fields[name]?.optional && !type.nullable;
      if (isAlwaysGiven) fields[name] = { type, description: field.description };
      else fields[name] = { ...field, type: field.default === undefined ? type : { ...type, nullable: false } };
    }
  }
  return flagged({ ...declared, fields, unused }, given);
}

/** The type of an attribute read from a resource. */
export function attributeType(node: SchemaNode): Type {
  const element: Type =
    node.kind === "object" ? { kind: "provider", schema: node } : node.kind === "dynamic" ? t.data : t[node.kind];
  const type = !isRepeated(node) ? element : node.collection === "map" ? t.map(element) : t.list(element);
  return flagged(type, { late: true, secret: node.sensitive });
}
