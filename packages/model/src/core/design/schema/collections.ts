import * as z from "zod/mini";
import type { JsonObject, Platform } from "../../values.ts";
import type { GroupField, MapField, Notes } from "../field.ts";
import { described, type Output, type Schema } from "./describe.ts";
import { data, key, text } from "./scalars.ts";

type Shape = Record<string, Schema<unknown>>;
type Flat<T> = { [K in keyof T]: T[K] } & {};
type Group<S extends Shape> = Flat<{ [K in keyof S]?: Output<S[K]> } & { description?: string }>;

const description = text("A note for people. It becomes a comment in the export.");

/** A map with fixed keys, all optional. Every group may have a `description`. */
export function group<S extends Shape>(help: string, shape: S, notes: Notes = {}): Schema<Group<S>> {
  const entries = Object.entries({ ...shape, description: shape.description ?? description });
  const object = () => z.object(Object.fromEntries(entries.map(([name, schema]) => [name, z.optional(schema.zod())])));
  const fields = Object.fromEntries(entries.map(([name, schema]) => [name, schema.field]));
  return described(object as () => z.ZodMiniType<Group<S>>, { kind: "group", help, fields, ...notes });
}

/** Lets a lone value stand for a group that has only `name`. */
export function shorthand<T>(name: keyof T & string, full: Schema<T>): Schema<T> {
  const expand = (value: unknown): unknown => (typeof value === "object" ? value : { [name]: value });
  return described(() => z.pipe(z.transform(expand), full.zod()), { ...(full.field as GroupField), shorthand: name });
}

/** Lets `true` or `false` stand in place of a group. */
export function orFlag<T>(full: Schema<T>): Schema<T | boolean> {
  return described(() => z.union([z.boolean(), full.zod()]), { ...(full.field as GroupField), orBoolean: true });
}

/** A list, of which one value may stand alone. Its help is its item's unless it has its own. */
export function list<T>(item: Schema<T>, notes: Notes & { help?: string } = {}): Schema<T[]> {
  const wrap = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
  const { field } = item;
  return described(() => z.pipe(z.transform(wrap), z.array(item.zod())), {
    kind: "list",
    help: field.help,
    item: field,
    ...notes,
  });
}

/** A map whose keys the user chooses. */
export function map<T>(
  help: string,
  item: Schema<T>,
  notes: Notes & Partial<Pick<MapField, "keys" | "section">> = {},
): Schema<Record<string, T>> {
  return described(() => z.record(z.string(), item.zod()), {
    kind: "map",
    help,
    keys: "key",
    item: item.field,
    ...notes,
  });
}

const extra = data("Merged into the item's main resource as plain values, for whatever the format lacks.");

const PLATFORM_NAMES = { libvirt: "libvirt", proxmox: "Proxmox VE", openstack: "OpenStack" };

/** One platform's settings for an item. */
export function block<S extends Shape>(platform: Platform, shape: S): Schema<Group<S & { extra: Schema<JsonObject> }>> {
  const help = `Settings for ${PLATFORM_NAMES[platform]}. Other platforms keep and ignore them.`;
  return group(help, { ...shape, extra }, { platforms: [platform] });
}

/** The platform blocks of an item that has no settings but `extra`. Spread them, then replace those that have more. */
export const blocks = {
  libvirt: block("libvirt", {}),
  proxmox: block("proxmox", {}),
  openstack: block("openstack", {}),
};

export const formerly = list(key("Keys that this item had before. The export moves it instead of making it again."));
