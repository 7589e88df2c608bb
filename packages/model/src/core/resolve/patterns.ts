export const PATTERN_FIELDS = [
  "design",
  "node",
  "index",
  "machine",
  "host",
  "network",
  "pool",
  "firewall",
  "disk",
  "nic",
  "slot",
] as const;

export type PatternFields = { [Field in (typeof PATTERN_FIELDS)[number]]?: string | number };

/** Fills a pattern's fields. One that has no value here stays as written, for the rules to find. */
export type Fill = (pattern: string, fields: PatternFields) => string;

type Part = string | { field: keyof PatternFields; width: number; radix: number; written: string };

const FIELD = /(\{[a-z]+(?::\d{0,2}[xd]?)?\})/;

function compile(pattern: string): Part[] {
  return pattern.split(FIELD).flatMap((written, position): Part[] => {
    const [name, format = ""] = written.slice(1, -1).split(":");
    const field = position % 2 === 1 ? PATTERN_FIELDS.find((known) => known === name) : undefined;
    if (!field) return written === "" ? [] : [written];
    return [{ field, width: Number.parseInt(format, 10) || 0, radix: format.endsWith("x") ? 16 : 10, written }];
  });
}

/** A `Fill` that reads each pattern once, however many machines use it. */
export function patternFiller(): Fill {
  const compiled = new Map<string, Part[]>();
  return (pattern, fields) => {
    let parts = compiled.get(pattern);
    if (!parts) {
      parts = compile(pattern);
      compiled.set(pattern, parts);
    }
    let text = "";
    for (const part of parts) {
      if (typeof part === "string") {
        text += part;
        continue;
      }
      const value = fields[part.field];
      if (value === undefined) text += part.written;
      else text += typeof value === "number" ? value.toString(part.radix).padStart(part.width, "0") : value;
    }
    return text;
  };
}

/** The first thing in a filled name that still looks like a field, such as `{indx}`. */
export function unfilledField(name: string): string | null {
  return name.includes("{") ? (/(?<![$%])\{[a-z]+(?::\w*)?\}/i.exec(name)?.[0] ?? null) : null;
}
