/** Stands for a value that the file does not give: known after apply, sensitive, or hidden as unchanged. */
export const UNKNOWN = Symbol("unknown");
export type Unknown = typeof UNKNOWN;

export type Value = string | number | boolean | null | Unknown | Value[] | Attributes;

export const MAX_NESTING = 64;

/**
 * A resource's attributes, or one of its nested blocks. Providers and formats disagree on whether a nested thing is
 * an object or a list of one, and on whether unset is null or "", so the getters hide both.
 * It remembers what was read, so that the rest can be listed as not carried.
 */
export class Attributes {
  readonly values = new Map<string, Value>();
  /** Set when the file hides some attributes, so that a missing one is unknown rather than unset. */
  partial = false;
  /** By attribute, the addresses of the instances whose id or path its unknown value is. Only a configuration tells. */
  links: Map<string, string[]> | undefined;
  /** The attributes that are set to something unknown, other than a link within the platform. Only a configuration tells. */
  wanting: Set<string> | undefined;
  private read: Set<string> | undefined;

  /** Plain values as attributes. With `partial`, whatever they lack is not known. */
  static of(values: object, partial = false): Attributes {
    const convert = (value: unknown): Value => {
      if (Array.isArray(value)) return value.map(convert);
      if (typeof value !== "object" || value === null || value instanceof Attributes) return (value ?? null) as Value;
      return Attributes.of(value, partial);
    };
    const attributes = new Attributes();
    attributes.partial = partial;
    for (const [name, value] of Object.entries(values))
      if (value !== undefined) attributes.values.set(name, convert(value));
    return attributes;
  }

  /** The value at a dotted path, taking the first of any list of blocks on the way. */
  get(path: string): Value {
    const dot = path.indexOf(".");
    if (dot >= 0) return this.block(path.slice(0, dot)).get(path.slice(dot + 1));
    this.read ??= new Set();
    this.read.add(path);
    const value = this.values.get(path);
    if (value === undefined) return this.partial ? UNKNOWN : null;
    return value === "" ? null : value;
  }

  /** The addresses of the instances that an unknown value points at, where the file tells. */
  linksAt(path: string): string[] {
    const dot = path.lastIndexOf(".");
    return (dot < 0 ? this : this.block(path.slice(0, dot))).links?.get(path.slice(dot + 1)) ?? [];
  }

  isUnknown(path: string): boolean {
    return this.get(path) === UNKNOWN;
  }

  /** Whether the file shows a value here, known or not. */
  has(path: string): boolean {
    const dot = path.lastIndexOf(".");
    const owner = dot < 0 ? this : this.block(path.slice(0, dot));
    const value = owner.values.get(path.slice(dot + 1)) ?? null;
    return value !== null && value !== "" && !(Array.isArray(value) && value.length === 0);
  }

  text(path: string): string | undefined {
    const value = this.get(path);
    return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
  }

  number(path: string): number | undefined {
    const value = Number(this.text(path) ?? Number.NaN);
    return Number.isFinite(value) ? value : undefined;
  }

  /** A number above zero. Providers write 0 and -1 for unset. */
  positive(path: string): number | undefined {
    const value = this.number(path);
    return value !== undefined && value > 0 ? value : undefined;
  }

  flag(path: string): boolean | undefined {
    const value = this.get(path);
    if (value === true || value === 1 || value === "true" || value === "1") return true;
    return value === false || value === 0 || value === "false" || value === "0" ? false : undefined;
  }

  list(path: string): Value[] {
    const value = this.get(path);
    if (Array.isArray(value)) return value;
    return value === null || value === UNKNOWN ? [] : [value];
  }

  texts(path: string): string[] {
    return this.list(path).filter((item): item is string => typeof item === "string" && item !== "");
  }

  blocks(path: string): Attributes[] {
    return this.list(path).filter((item) => item instanceof Attributes);
  }

  /** The first block at a path, or an empty one. */
  block(path: string): Attributes {
    const found = this.blocks(path)[0];
    if (found) return found;
    const empty = new Attributes();
    empty.partial = this.isUnknown(path);
    return empty;
  }

  /** Dotted names of the attributes that were read, and are unknown for want of an answer. */
  unanswered(): string[] {
    const names = [...(this.wanting ?? [])].filter((key) => this.read?.has(key));
    for (const [key, value] of this.values) {
      if (typeof value !== "object" || !this.read?.has(key)) continue;
      for (const block of this.blocks(key)) names.push(...block.unanswered().map((name) => `${key}.${name}`));
    }
    return names;
  }

  /** Dotted names of the attributes that are set and were never read, to the given depth. */
  unread(depth = 3): string[] {
    return [...this.values].flatMap(([key, value]) => {
      if (!isSet(value)) return [];
      if (!this.read?.has(key)) return [key];
      if (depth === 1) return [];
      const blocks = [value].flat().filter((item) => item instanceof Attributes);
      return blocks.flatMap((block) => block.unread(depth - 1).map((name) => `${key}.${name}`));
    });
  }
}

function isSet(value: Value): boolean {
  if (Array.isArray(value)) return value.some(isSet);
  if (value instanceof Attributes) return [...value.values.values()].some(isSet);
  return value !== UNKNOWN && value !== -1 && value !== "false" && value !== "0" && Boolean(value);
}
