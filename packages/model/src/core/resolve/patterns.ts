type Field =
  "design" | "node" | "index" | "machine" | "host" | "network" | "pool" | "firewall" | "disk" | "nic" | "slot";

export type PatternFields = Partial<Record<Field, string | number>>;

/** Fills a pattern's fields. One that has no value here stays as written, for the rules to find. */
export function fill(pattern: string, fields: PatternFields): string {
  return pattern.replace(/\{([a-z]+)(?::(\d{0,2})([xd]?))?\}/g, (written, name: Field, width = "", radix = "") => {
    const value = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (typeof value !== "number") return value ?? written;
    return value.toString(radix === "x" ? 16 : 10).padStart(Number(width), "0");
  });
}

/** The first thing in a filled name that still looks like a field, such as `{indx}`. */
export function unfilledField(name: string): string | null {
  return name.includes("{") ? (/(?<![$%])\{[a-z]+(?::\w*)?\}/i.exec(name)?.[0] ?? null) : null;
}
