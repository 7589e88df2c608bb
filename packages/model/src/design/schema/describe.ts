import type * as z from "zod/mini";
import type { Field, Notes } from "../field.ts";

/** A zod schema whose input is what a file may say, and whose output is what a Design holds. */
export type Schema<T> = z.ZodMiniType<T>;

const fields = new WeakMap<object, Field>();
const schemas = new WeakMap<Field, Schema<unknown>>();

/** Attaches a field's description to its schema. */
export function described<T>(schema: Schema<T>, field: Field): Schema<T> {
  fields.set(schema, field);
  schemas.set(field, schema);
  return schema;
}

/** The description of a schema made by this folder's builders. */
export function fieldOf(schema: Schema<unknown>): Field {
  const field = fields.get(schema);
  if (!field) throw new Error("This schema has no description");
  return field;
}

/** The schema that a field describes. */
export function schemaOf(field: Field): Schema<unknown> {
  const schema = schemas.get(field);
  if (!schema) throw new Error(`No schema is described as "${field.help}"`);
  return schema;
}

export const PROXMOX = { platforms: ["proxmox"] } as const satisfies Notes;
export const OPENSTACK = { platforms: ["openstack"] } as const satisfies Notes;
/** For what only makes sense where the design knows its hosts. */
export const OWN_HOSTS = { platforms: ["libvirt", "proxmox"] } as const satisfies Notes;
