import type * as z from "zod/mini";
import type { Field, Notes } from "../field.ts";

/** One place of the format. */
export interface Schema<T> {
  field: Field;
  /** Its input is what a file may say, and its output what a Design holds. */
  zod(): z.ZodMiniType<T>;
}

/** What a Design holds at a place. */
export type Output<S> = S extends Schema<infer T> ? T : never;

const schemas = new WeakMap<Field, Schema<unknown>>();

/** Joins a field's description to its zod schema. That is made when first needed: making all slows every start. */
export function described<T>(make: () => z.ZodMiniType<T>, field: Field): Schema<T> {
  let made: z.ZodMiniType<T> | undefined;
  const schema = {
    field,
    zod() {
      made ??= make();
      return made;
    },
  };
  schemas.set(field, schema);
  return schema;
}

/** The zod schema that a field describes. */
export function schemaOf(field: Field): z.ZodMiniType<unknown> {
  const schema = schemas.get(field);
  if (!schema) throw new Error(`No schema is described as "${field.help}"`);
  return schema.zod();
}

export const PROXMOX = { platforms: ["proxmox"] } as const satisfies Notes;
export const OPENSTACK = { platforms: ["openstack"] } as const satisfies Notes;
/** For what only makes sense where the design knows its hosts. */
export const OWN_HOSTS = { platforms: ["libvirt", "proxmox"] } as const satisfies Notes;
