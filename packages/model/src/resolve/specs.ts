import type { Design, MachineDesign, NetworkDesign, NodeDesign } from "../design/design.ts";
import { LIMITS } from "../design/limits.ts";
import type { Path } from "../values.ts";
import { isMap, merge, own } from "./maps.ts";

/** What the design says of one machine, with `defaults` and its override merged in. */
export interface MachineSpec {
  id: string;
  node: string;
  index: number;
  /** `index − first`: its place in per-machine values. */
  offset: number;
  /** The very same object for all of a node's machines that have no override. */
  settings: MachineDesign;
  override: MachineDesign | undefined;
  /** Its node without `defaults`. */
  stated: NodeDesign;
}

export interface NodeSpec {
  key: string;
  settings: NodeDesign;
  machines: MachineSpec[];
}

/** Every node with its machines, in file order. */
export function nodeSpecs(design: Design): NodeSpec[] {
  // Reading reports a design past the limit. Stopping at it keeps `count: 1e9` from costing anything.
  let room = LIMITS.machines;
  return Object.entries(design.nodes ?? {}).map(([key, stated]) => {
    const settings = merge<NodeDesign>(design.defaults?.node, stated);
    const first = settings.first ?? 1;
    const count = Math.min(settings.count ?? 1, room);
    const skipped = settings.skip && new Set(settings.skip);
    const machines: MachineSpec[] = [];
    for (let index = first; machines.length < count; index++) {
      if (skipped?.has(index)) continue;
      const override = own(settings.machines, index);
      machines.push({
        id: `${key}.${index}`,
        node: key,
        index,
        offset: index - first,
        settings: override ? merge<MachineDesign>(settings, override) : settings,
        override,
        stated,
      });
    }
    room -= machines.length;
    return { key, settings, machines };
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
  let value: unknown = design;
  for (const step of path) {
    if (Array.isArray(value)) value = value[Number(step)];
    else value = isMap(value) ? own(value, step) : undefined;
  }
  return value !== undefined;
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
    return stated[list] ? ["nodes", node, list, position] : ["defaults", "node", list, position];
  const index = `${spec.index}`;
  return own(stated.machines, index)?.[list]
    ? ["nodes", node, "machines", index, list, position]
    : ["defaults", "node", "machines", index, list, position];
}

/** The place of a resolved disk or interface in the design's list. */
export function positionOf({ path }: { path: Path }): number {
  return Number(path[path.length - 1]);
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
