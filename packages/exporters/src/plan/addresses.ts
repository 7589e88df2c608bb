import type { Resource } from "../program/program.ts";

/** What ends the address of an instance. */
export function keyed(key: string | null): string {
  return key === null ? "" : `[${JSON.stringify(key)}]`;
}

/** What starts the addresses inside an instance of a call. */
export function prefixOf(call: string, key: string | null): string {
  return `module.${call}${keyed(key)}.`;
}

/** An address as OpenTofu prints it. */
export function addressOf(
  call: { name: string; key: string | null } | null,
  resource: { mode: Resource["mode"]; type: string; name: string; key: string | null },
): string {
  const own = `${resource.mode === "data" ? "data." : ""}${resource.type}.${resource.name}${keyed(resource.key)}`;
  return call ? prefixOf(call.name, call.key) + own : own;
}
