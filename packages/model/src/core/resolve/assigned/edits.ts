import type { Design } from "../../design/design.ts";
import { isObject } from "../../design/json.ts";
import type { Edit } from "../../edits/edit.ts";
import type { PlatformTraits } from "../../platform-traits.ts";
import { platformOf } from "../../registry.ts";
import type { Json, JsonObject } from "../../values.ts";
import { own } from "../maps.ts";
import type { Topology } from "../topology.ts";
import { fillGaps } from "./combine.ts";
import { formatMachineLine, formatWords } from "./lines.ts";
import { readAssigned } from "./read.ts";
import { type Assigned, splitKey } from "./record.ts";
import { snapshot } from "./snapshot.ts";

const SECTIONS = ["first_host", "hosts", "images", "networks", "clusters", "balancers", "machines"];

/** Up to this many changed lines are set one by one; past it, rewriting the section is quicker. */
const FEW_LINES = 8;

/** Today's values, and of the old ones only those that another platform would want back. */
function pruned(today: Assigned, old: Assigned, { name, isCloud, recordedKeys }: PlatformTraits): Assigned {
  for (const [id, machine] of today.machines) {
    const before = old.machines.get(id);
    if (!before) continue;
    machine.unknown = before.unknown;
    machine.host ??= before.host;
    machine.macPrefix ??= before.macPrefix;
    if (isCloud) machine.pin = before.pin;
    if (!recordedKeys.includes("vmid")) machine.vmid = before.vmid;
    if (!recordedKeys.includes("flavor")) machine.flavor = before.flavor;
    if (machine.generation !== before.generation) continue;
    for (const disk of machine.disks) {
      for (const image of before.disks.find(({ id }) => id === disk.id)?.images ?? []) {
        const source = old.images.get(image);
        if (!source || source.platform === name) continue;
        disk.images.push(image);
        today.images.set(image, source);
      }
      disk.images.sort();
    }
  }
  for (const [key, network] of today.networks) today.networks.set(key, { ...old.networks.get(key), ...network });
  return recordedKeys.includes("hosts") ? today : { ...today, firstHost: old.firstHost, hosts: old.hosts };
}

/** Sorts by key, then machines by index. */
function section<T>(records: Map<string, T>, format: (record: T) => string): JsonObject {
  const lines = Array.from(records, ([id, record]) => {
    const [key, rest] = splitKey(id);
    return { id, order: `${key} ${rest.slice(1).padStart(9, "0")}`, line: format(record) };
  });
  lines.sort((a, b) => (a.order < b.order ? -1 : 1));
  return Object.fromEntries(lines.filter(({ line }) => line !== "").map(({ id, line }) => [id, line]));
}

function toStored(assigned: Assigned): JsonObject {
  const used = new Set([...assigned.machines.values()].flatMap(({ disks }) => disks.flatMap((disk) => disk.images)));
  const sections = {
    first_host: assigned.firstHost ?? "",
    hosts: section(assigned.hosts, (uri) => uri),
    images: section(new Map([...assigned.images].filter(([id]) => used.has(id))), formatWords),
    networks: section(assigned.networks, formatWords),
    clusters: section(assigned.clusters, formatWords),
    balancers: section(assigned.balancers, formatWords),
    machines: section(assigned.machines, formatMachineLine),
  };
  return Object.fromEntries(Object.entries(sections).filter(([, value]) => Object.keys(value).length > 0));
}

function sectionEdits(name: string, before: Json | undefined, after: Json): Edit[] {
  const whole: Edit[] = [{ op: "set", path: ["assigned", name], value: after }];
  if (!isObject(before) || !isObject(after)) return before === after ? [] : whole;
  const keys = Object.keys(after);
  if (keys.length !== Object.keys(before).length || !keys.every((key) => Object.hasOwn(before, key))) return whole;
  const changed = Object.entries(after).filter(([key, line]) => before[key] !== line);
  if (changed.length > FEW_LINES) return whole;
  return changed.map(([key, value]) => ({ op: "set", path: ["assigned", name, key], value }));
}

/**
 * The edits that bring a design's `assigned` up to date with its topology: none, if it is locked already.
 *
 * Pass `prune` only for a design without errors. Without it nothing is dropped or overwritten, so that a slip of
 * the keyboard costs no machine its values.
 */
export function assignmentEdits(design: Design, topology: Topology, { prune }: { prune: boolean }): Edit[] {
  const { assigned: old, unreadable } = readAssigned(design);
  // Rewriting a damaged record would hide the damage, and make final the values chosen in its place.
  if (unreadable.length > 0 || design.platform === undefined) return [];
  const platform = platformOf(topology);
  const today = snapshot(topology, platform, prune);
  const after = toStored(prune ? pruned(today, old, platform) : fillGaps(old, today));
  const before = design.assigned ?? {};

  if (SECTIONS.every((name) => Object.hasOwn(before, name) === Object.hasOwn(after, name))) {
    return Object.entries(after).flatMap(([name, value]) => sectionEdits(name, own(before, name), value));
  }
  const foreign = Object.entries(before).filter(([name]) => !SECTIONS.includes(name));
  const value = { ...after, ...Object.fromEntries(foreign) };
  return [
    Object.keys(value).length > 0 ? { op: "set", path: ["assigned"], value } : { op: "delete", path: ["assigned"] },
  ];
}
