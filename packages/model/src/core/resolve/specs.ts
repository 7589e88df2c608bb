import type { Design, MachineDesign, NetworkDesign, NodeDesign } from "../design/design.ts";
import { isObject } from "../design/json.ts";
import { LIMITS } from "../design/limits.ts";
import type { Path } from "../values.ts";
import type { MachineRecord } from "./assigned/record.ts";
import { byKey, isAlike, mapEntries, merge, own } from "./maps.ts";
import { withOverrides } from "./overrides.ts";
import { withOwnParts } from "./own-parts.ts";
import type { Machine, MachineGroup } from "./topology.ts";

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
  /** What it last gave with this record, if nothing in that depended on another machine. */
  built: { record: MachineRecord; machine: Machine } | undefined;
}

export interface NodeSpec {
  key: string;
  stated: NodeDesign;
  /** With `defaults` merged in. */
  settings: NodeDesign;
  machines: MachineSpec[];
  group: MachineGroup | undefined;
}

/** Every node with its machines, in file order. Those that are as in `earlier`, under the same defaults, are reused. */
export function nodeSpecs(design: Design, earlier: NodeSpec[] = []): NodeSpec[] {
  // Reading reports a design past the limit. Stopping at it keeps `count: 1e9` from costing anything.
  let room = LIMITS.machines;
  let position = 0;
  let known: Map<string, NodeSpec> | undefined;
  const before = (key: string): NodeSpec | undefined => {
    if (earlier[position]?.key === key) return earlier[position++];
    known ??= byKey(earlier);
    return known.get(key);
  };
  return mapEntries(design.nodes, (key, stated) => {
    const same = earlier.length > 0 ? before(key) : undefined;
    if (same && isAlike(same.stated, stated) && same.machines.length === Math.min(same.settings.count ?? 1, room)) {
      room -= same.machines.length;
      return same;
    }
    const settings = merge<NodeDesign>(design.defaults?.node, stated);
    const first = settings.first ?? 1;
    const skipped = settings.skip && new Set(settings.skip);
    const machines = new Array<MachineSpec>(Math.max(0, Math.ceil(Math.min(settings.count ?? 1, room))));
    const effective = (own: MachineDesign): MachineDesign =>
      withOverrides(own, design.platform ?? "libvirt", machines.length + (skipped?.size ?? 0));
    const usual = effective(settings);
    for (let index = first, at = 0; at < machines.length; index++) {
      if (skipped?.has(index)) continue;
      const override = own(settings.machines, index);
      machines[at++] = {
        id: `${key}.${index}`,
        node: key,
        index,
        offset: index - first,
        settings: override ? effective(withOwnParts(merge<MachineDesign>(settings, override))) : usual,
        override,
        stated,
        built: undefined,
      };
    }
    room -= machines.length;
    return { key, stated, settings, machines, group: undefined };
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
    else value = isObject(value) ? own(value, step) : undefined;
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
