import type { MachineDesign } from "../../design/design.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import type { Details } from "./causes.ts";
import type { RuleContext } from "./context.ts";
import { set, suggest } from "./fixes.ts";

/** Something that a machine lacks: where it would go, and the fixes that supply it. */
export interface Lack extends Details {
  path: Path;
}

/** The machine's lack of any interface, or null. */
export function lackOfNetwork(context: RuleContext, machine: Machine, { interfaces = [] }: MachineDesign): Lack | null {
  if (interfaces.length > 0) return null;
  const path = context.ownPath(machine, "interfaces");
  const fixes = context.topology.networks
    .slice(0, 3)
    .map(({ key }) => suggest(`Connect it to ${key}`, set(path, [key])));
  return { path, fixes, unless: context.places(machine, "interfaces") };
}
