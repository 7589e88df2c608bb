import type { Values } from "../../program/index.ts";

/** True if an existing thing is given by its id. */
export function isUuid(name: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(name);
}

/** How to look an existing thing up: `{ id }` or `{ name }`. */
export function lookup(name: string): Values {
  return isUuid(name) ? { id: name } : { name };
}

/** As much of a description as the services keep. */
export function shortened(description: string | null): string | null {
  const characters = [...(description ?? "")];
  return characters.length > 255 ? `${characters.slice(0, 254).join("")}…` : description || null;
}
