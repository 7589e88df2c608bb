import type { ClusterType, Platform } from "../values.ts";
import type { Section } from "./keys.ts";

interface Described {
  help: string;
  /** What holds when the key is left out, in words or as a value. */
  default?: string | number | boolean;
  /** A value to show as a placeholder. */
  example?: string;
  /** The platforms on which it means something; all, if absent. */
  platforms?: readonly Platform[];
  /** The types of cluster for which it means something; all, if absent. */
  clusterTypes?: readonly ClusterType[];
  /** No two items at a site can have the same value, so a copy drops it. */
  unique?: boolean;
  required?: boolean;
}

/** A map with fixed keys. */
export interface GroupField extends Described {
  kind: "group";
  /** In the order of the reference: common keys first. */
  fields: Record<string, Field>;
  /** A lone value stands for this key: `lan` is `{ network: lan }`. */
  shorthand?: string;
  /** `true` or `false` may stand in place of the map. */
  orBoolean?: boolean;
}

/** A map whose keys the user chooses. */
export interface MapField extends Described {
  kind: "map";
  /** `key`: an identity; `index`: a machine's index; `text`: anything. */
  keys: "key" | "index" | "text";
  /** Set when the keys refer to a section's items. */
  section?: Section;
  item: Field;
}

/** A list. One value may stand alone. */
export interface ListField extends Described {
  kind: "list";
  item: Field;
}

export type ValueKind =
  | "text"
  | "multiline"
  | "pattern"
  | "version"
  | "key"
  | "reference"
  | "peer"
  | "choice"
  | "boolean"
  | "integer"
  | "number"
  | "size"
  | "address"
  | "cidr"
  | "range"
  | "mac"
  | "cpus"
  | "ports"
  | "data";

export type Scalar = string | number | boolean;

/** Why a value will not do. It completes "… must be". */
export class Expected {
  readonly what: string;
  constructor(what: string) {
    this.what = what;
  }
}

/** A single value. `pattern` is text with `{fields}`, `cpus` a CPU list, and `data` a map of anything. */
export interface ValueField extends Described {
  kind: ValueKind;
  /** The value in its one spelling, or an `Expected`. */
  parse(value: Scalar): unknown;
  /** A choice's words; for other kinds, words that may stand in place of a value (`auto`). */
  choices?: readonly string[];
  /** The section that a reference names an item of. */
  section?: Section;
  /** The family of an address, CIDR or range, where only one will do. */
  family?: "ipv4" | "ipv6";
  min?: number;
  max?: number;
  /** Either a list with a value for each machine, or a first value that counts up. */
  perMachine?: boolean;
  /** `true` or `false` may stand in place of a value. */
  orBoolean?: boolean;
}

/** One place of the design format. */
export type Field = GroupField | MapField | ListField | ValueField;

/** What a schema may say about a field besides its help. */
export type Notes = Omit<Described, "help">;

/** The field that describes `key` within `field`, if the format has one. */
export function childField(field: Field | undefined, key: string | number): Field | undefined {
  if (field?.kind === "group") return Object.hasOwn(field.fields, key) ? field.fields[key] : undefined;
  if (field?.kind === "map" || field?.kind === "list") return field.item;
  return field?.perMachine && typeof key === "number" ? field : undefined;
}
