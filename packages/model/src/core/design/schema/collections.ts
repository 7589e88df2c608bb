import type { JsonObject, Platform, PlatformBlocks } from "../../values.ts";
import type { GroupField, MapField, Notes } from "../field.ts";
import { data, key, text } from "./scalars.ts";
import type { Extensions, Holder, Output, Schema, Shape } from "./schema.ts";

type Flat<T> = { [K in keyof T]: T[K] } & {};
type Group<S> = Flat<{ [K in keyof S]?: Output<S[K]> } & { description?: string }>;

const description = text("A note for people. It becomes a comment in the export.");

/** A map with fixed keys, all optional. Every group may have a `description`. */
export function group<S extends Shape>(help: string, shape: S, notes: Notes = {}): Schema<Group<S>> {
  const entries = Object.entries({ ...shape, description: shape.description ?? description });
  const fields = Object.fromEntries(entries.map(([name, schema]) => [name, schema.field]));
  return { field: { kind: "group", help, fields, ...notes } };
}

/** Lets a lone value stand for a group that has only `name`. */
export function shorthand<T>(name: keyof T & string, full: Schema<T>): Schema<T> {
  return { field: { ...(full.field as GroupField), shorthand: name } };
}

/** Lets `true` or `false` stand in place of a group. */
export function orFlag<T>(full: Schema<T>): Schema<T | boolean> {
  return { field: { ...(full.field as GroupField), orBoolean: true } };
}

/** A list, of which one value may stand alone. Its help is its item's unless it has its own. */
export function list<T>({ field }: Schema<T>, notes: Notes & { help?: string } = {}): Schema<T[]> {
  return { field: { kind: "list", help: field.help, item: field, ...notes } };
}

/** A map whose keys the user chooses. */
export function map<T>(
  help: string,
  item: Schema<T>,
  notes: Notes & Partial<Pick<MapField, "keys" | "section">> = {},
): Schema<Record<string, T>> {
  return { field: { kind: "map", help, keys: "key", item: item.field, ...notes } };
}

const extra = data("Merged into the item's main resource as plain values, for whatever the format lacks.");

const ignoring = {
  ignore_changes: list(
    text("Arguments of its main resource that applies leave as they find them.", { example: "tags" }),
  ),
};

type SharedKeys<H extends Holder> = { extra: Schema<JsonObject> } & (H extends "node" ? typeof ignoring : unknown);
type OwnKeys<P extends Platform, H extends Holder> = H extends keyof PlatformBlocks[P] ? PlatformBlocks[P][H] : unknown;
export type BlocksOf<H extends Holder> = {
  [P in Platform]: Schema<Group<OwnKeys<P, H> & SharedKeys<H>>>;
};

/** A block for each platform, with its own settings for one kind of item. */
export function blocksOf<H extends Holder>({ platforms }: Extensions, holder: H): BlocksOf<H> {
  const entries = platforms.map(({ name, label, blocks }) => {
    const help = `Settings for ${label}. Other platforms keep and ignore them.`;
    return [name, group(help, { ...blocks[holder], ...(holder === "node" && ignoring), extra }, { platforms: [name] })];
  });
  return Object.fromEntries(entries) as BlocksOf<H>;
}

export const formerly = list(key("Keys that this item had before. The export moves it instead of making it again."));
