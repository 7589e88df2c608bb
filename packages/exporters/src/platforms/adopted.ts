// Machines that ran before the design did. Each is a resource of the root module that states what the machine is, and
// none of the machine module's choices, so that taking it over changes nothing.
import type { Interface, Machine, Topology } from "@topoform/model";
import type { ExtraSource } from "../program/extras.ts";
import { Extras, lift, type RootBuilder, type Values } from "../program/index.ts";
import type { SchemaNode } from "../program/schema.ts";
import type { ResourceOptions } from "../program/scope.ts";

/** The machines that the export builds. */
export function builtMachines({ machines }: Topology): Machine[] {
  return machines.filter(({ adopted }) => !adopted);
}

/** The MAC of an adopted machine's interface, if the design states it. One that Topoform chose is not the real one. */
export function knownMac({ mac, macOrigin }: Interface): string | null {
  return macOrigin === "stated" ? mac : null;
}

/** Arguments with an item's `extra` merged in, for the resource or block that `schema` describes. */
export function withExtra(
  root: RootBuilder,
  label: string,
  schema: SchemaNode,
  source: ExtraSource,
  args: Values,
): Values {
  const extras = new Extras(label, schema, [source], root);
  const values = extras.valuesOf(source.extra);
  return extras.merge(args, (name) => lift(values[name] ?? null));
}

/**
 * The name and options of the resource that takes over a machine, or one of its parts. A part that the design gained
 * later has no origin, and is made. Only the first machine gets the `heading`.
 */
export function adoption(
  { nodes, machines }: Topology,
  { id, node, index, adopted }: Machine,
  part?: string,
  heading?: string,
): [name: string, options: Pick<ResourceOptions, "comment" | "file" | "formerly" | "about" | "adopts">] {
  const nameOf = (key: string): string => `adopted_${key}_${index}${part ? `__${part.replace(/[^\w-]/g, "_")}` : ""}`;
  const origin = part === undefined ? adopted : adopted?.parts.find(({ name }) => name === part);
  return [
    nameOf(node),
    {
      comment: machines.find((each) => each.adopted)?.id === id ? heading : undefined,
      file: "adopted",
      formerly: nodes.find(({ key }) => key === node)?.formerly.map(nameOf),
      about: { kind: "machine", key: id },
      adopts: origin ? { id: origin.id, from: origin.from } : undefined,
    },
  ];
}
