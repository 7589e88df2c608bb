import type { Design } from "../../design/design.ts";
import type { Path, Platform } from "../../values.ts";

/** A string somewhere in a design. */
export interface Text {
  path: Path;
  text: string;
}

function walk(value: unknown, path: (string | number)[], found: Text[]): void {
  if (typeof value === "string") {
    found.push({ path: [...path], text: value });
  } else if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value)) {
      path.push(Array.isArray(value) ? Number(key) : key);
      walk(inner, path, found);
      path.pop();
    }
  }
}

const OPEN_KEYS = ["cloud_init", "config", "patches"] as const;

type Holder = { [Key in (typeof OPEN_KEYS)[number] | Platform]?: unknown } & { machines?: Record<string, Holder> };

/** The strings in all places where placeholders count: `cloud_init`, `config`, `patches` and `extra`. */
export function firstBootTexts(design: Design, platforms: Platform[]): Text[] {
  const found: Text[] = [];
  const visit = (holder: Holder | undefined, ...path: (string | number)[]): void => {
    for (const key of [...OPEN_KEYS, ...platforms]) if (holder?.[key]) walk(holder[key], [...path, key], found);
    if (!holder?.machines) return;
    for (const [index, override] of Object.entries(holder.machines)) visit(override, ...path, "machines", index);
  };
  visit(design.defaults?.node, "defaults", "node");
  for (const section of ["images", "clusters", "nodes"] as const) {
    for (const [key, item] of Object.entries<Holder>(design[section] ?? {})) visit(item, section, key);
  }
  return found;
}
