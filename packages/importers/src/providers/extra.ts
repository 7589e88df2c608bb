import type { Setting, Settings } from "../design/site.ts";
import { Attributes, UNKNOWN, type Value } from "../read/attributes.ts";
import { unless } from "./values.ts";

/**
 * A provider's arguments that no key stands for, each with its default: null for none, and a list around the arguments
 * of a repeated block. Only what is named here can reach `extra`, so a secret has no way in.
 */
export interface Arguments {
  [name: string]: string | number | boolean | null | Arguments | [Arguments];
}

/** A value as it stands, without what is unset or not known. */
function plain(value: Value): Setting {
  if (value === UNKNOWN || value === null || value === "") return undefined;
  if (Array.isArray(value)) return value.map(plain);
  if (!(value instanceof Attributes)) return value;
  return Object.fromEntries([...value.values.keys()].map((name) => [name, plain(value.get(name))]));
}

/** The arguments of a table that a resource or block sets to other than their defaults. */
export function extraOf(owner: Attributes, table: Arguments): Settings {
  return Object.fromEntries(
    Object.entries(table).map(([name, usual]): [string, Setting] => {
      if (Array.isArray(usual)) return [name, owner.blocks(name).map((block) => extraOf(block, usual[0]))];
      if (typeof usual === "object" && usual !== null) return [name, extraOf(owner.block(name), usual)];
      const value = plain(owner.get(name));
      // Old states hold every value as text.
      if (value === undefined || String(value) === String(usual)) return [name, undefined];
      if (typeof usual === "boolean") return [name, unless(owner.flag(name), usual)];
      return [name, typeof usual === "number" ? owner.positive(name) : value];
    }),
  );
}
