import type { Design, MachineDesign, NetworkDesign, NodeDesign } from "../design/design.ts";
import { valueAt } from "../design/json.ts";
import { LIMITS } from "../design/limits.ts";
import type { PlatformTraits } from "../platform-traits.ts";
import type { Path } from "../values.ts";
import { fittedToKind, type Kinds, kindOf } from "./kinds.ts";
import type { MachineSpec } from "./machine-spec.ts";
import { merge, own } from "./maps.ts";
import { withOverrides } from "./overrides.ts";
import { withOwnParts } from "./own-parts.ts";

export interface NodeSpec {
  key: string;
  stated: NodeDesign;
  /** With `defaults` merged in. */
  settings: NodeDesign;
  machines: MachineSpec[];
}

/** Every node with its machines, in file order. */
export function nodeSpecs(design: Design, platform: PlatformTraits, kinds: Kinds): NodeSpec[] {
  // Reading reports a design past the limit. Stopping at it keeps `count: 1e9` from costing anything.
  let room = LIMITS.machines;
  return Object.entries(design.nodes ?? {}).map(([key, stated]) => {
    const settings = merge<NodeDesign>(design.defaults?.node, stated);
    const kind = kindOf(kinds, settings);
    const first = settings.first ?? 1;
    const skipped = new Set(settings.skip);
    const count = Math.min(settings.count ?? 1, room);
    const effective = (own: MachineDesign): MachineDesign =>
      fittedToKind(withOverrides(own, platform, count + skipped.size), kind);
    const usual = effective(settings);
    const machines: MachineSpec[] = [];
    for (let index = first; machines.length < count; index++) {
      if (skipped.has(index)) continue;
      const override = own(settings.machines, index);
      machines.push({
        id: `${key}.${index}`,
        node: key,
        index,
        kind,
        offset: index - first,
        settings: override ? effective(withOwnParts(merge<MachineDesign>(settings, override))) : usual,
        override,
        stated,
      });
    }
    room -= count;
    return { key, stated, settings, machines };
  });
}

/** Every network with `defaults` merged in, in file order. */
export function networkSpecs(design: Design): [string, NetworkDesign][] {
  return Object.entries(design.networks ?? {})
    .slice(0, LIMITS.networks)
    .map(([key, stated]) => [key, merge<NetworkDesign>(design.defaults?.network, stated)]);
}

/** Whether the design has a value at a place. */
export function states(design: Design, path: Path): boolean {
  return valueAt(design, path) !== undefined;
}

/** Every place that may give a machine a setting, the strongest first. */
export function settingPaths({ node, index }: { node: string; index: number }, ...setting: Path): Path[] {
  return [
    ["nodes", node, "machines", `${index}`, ...setting],
    ["defaults", "node", "machines", `${index}`, ...setting],
    ["nodes", node, ...setting],
    ["defaults", "node", ...setting],
  ];
}

/** Where the design states a disk or an interface of a machine. */
export function itemPath(spec: MachineSpec, list: "disks" | "interfaces", position: number): Path {
  const { node, stated } = spec;
  if (!spec.override?.[list])
    return (list === "disks" ? stated.disks : stated.interfaces)
      ? ["nodes", node, list, position]
      : ["defaults", "node", list, position];
  const index = `${spec.index}`;
  return own(stated.machines, index)?.[list]
    ? ["nodes", node, "machines", index, list, position]
    : ["defaults", "node", "machines", index, list, position];
}

/** The place of a resolved disk or interface in the design's list. */
export function positionOf({ path }: { path: Path }): number {
  return path[path.length - 1] as number;
}

/**
 * One machine's share of a per-machine value: the value, and how far to count up from it. Null past a list's end.
 * An override's value is taken as it stands.
 */
export function shareOf<T>(stated: T | T[], offset: number, overridden: boolean): { value: T; steps: number } | null {
  if (!Array.isArray(stated)) return { value: stated, steps: overridden ? 0 : offset };
  const value = stated[overridden && stated.length === 1 ? 0 : offset];
  return value === undefined || value === null ? null : { value, steps: 0 };
}
