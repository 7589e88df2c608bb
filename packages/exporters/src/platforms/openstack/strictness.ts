import type { Machine } from "@topoform/model";

/** An unsafe setting is refused if it reaches a new machine. Machines that were built with it must still export. */
export function severityFor(machines: Machine[]): "error" | "warning" {
  return machines.some((machine) => machine.defaults >= 2) ? "error" : "warning";
}
